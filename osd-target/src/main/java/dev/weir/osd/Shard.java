package dev.weir.osd;

import dev.weir.content.Location;
import dev.weir.objects.Attributes;
import dev.weir.objects.Digest;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.objects.search.Condition;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * The questions that are answered where a shard's attributes lie. Each takes a batch, since the shard may be on
 * another machine, and leaves out what it does not have.
 */
public interface Shard {
    /** An object's versions from {@code first} to {@code last}. */
    record Span(UUID object, int first, int last) {
        public static Span of(VersionId id) {
            return new Span(id.object(), id.number(), id.number());
        }
    }

    /** A {@code used-by} link. Its user is a version or, as {@link Users#idOf} has it, a run. */
    record Use(VersionId used, VersionId user) {}

    /**
     * How far a walk along {@code used-by} links and runs' outputs got within one shard.
     *
     * @param versions those that it met here, its starts included
     * @param elsewhere the versions and runs of other shards that it came to
     * @param folders the folders that its runs made, which only the catalogue can list
     * @param inFolders those of {@code versions} that were made in one of the folders that were asked about
     */
    record Reach(List<VersionId> versions, List<VersionId> elsewhere, List<Pin> folders, List<VersionId> inFolders) {}

    List<Location> locate(List<Digest> pieces);

    /** Each span's versions, newest first. */
    List<Version> versions(List<Span> spans);

    List<Run> runs(List<UUID> ids);

    /** The last run with this key that really ran, and succeeded. */
    Optional<UUID> result(Digest key);

    List<Use> usedBy(List<VersionId> versions);

    Attributes attributes(VersionId version);

    /** The objects that have passed each test in some version. */
    List<UUID> everPassing(List<Condition> conditions);

    /** Those of some versions that pass every test. */
    List<VersionId> passing(List<VersionId> versions, List<Condition> conditions);

    Reach reach(List<VersionId> starts, Set<Name> folders);

    IndexPrint print();
}
