package dev.weir.node;

import dev.weir.content.Referred;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Snapshot;
import dev.weir.metadata.care.Census;
import dev.weir.objects.Change;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import dev.weir.objects.care.Purge;
import dev.weir.osd.Shard;
import dev.weir.osd.Users;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Works out what erasing one version's content, or its run's log, comes to. */
record Purging(Store store) {
    record Plan(long position, List<Change.Erased> erasures, Purge summary) {}

    Plan plan(Entry named, boolean log) {
        MetadataServer server = store.server();
        Snapshot latest = server.latest();
        Version version = server.targets().version(named.id());
        Content content = log ? logOf(version) : version.entry().content();
        if (content.isEmpty()) {
            throw WeirException.invalid("that is empty, so there is nothing to erase");
        }
        String use = new Keeping(store).inUse(latest).get(content.digest());
        if (use != null) {
            throw WeirException.conflict("cannot erase those bytes: " + use);
        }
        List<Change.Erased> erasures = new ArrayList<>(
                log ? List.of(new Change.Erased(named, content, Change.Erased.Why.LOG_PURGED)) : List.of());
        Set<Entry> builtOn = new LinkedHashSet<>();
        Census.read(
                server,
                0,
                batch -> batch.forEach(commit -> commit.changes().forEach(change -> {
                    if (change instanceof Version same
                            && same.entry().content().digest().equals(content.digest())) {
                        // The reason for a hold quotes the data.
                        Referred.by(same)
                                .forEach(bytes ->
                                        erasures.add(new Change.Erased(same.entry(), bytes, Change.Erased.Why.PURGED)));
                        builtOn.addAll(server.builtOn(same.id()));
                    }
                })));
        builtOn.forEach(this::requireNotFreed);
        return new Plan(
                latest.position(),
                erasures,
                new Purge(
                        content,
                        erasures.stream().map(Change.Erased::version).distinct().toList(),
                        List.copyOf(builtOn)));
    }

    /** Content was freed on the promise that it can be made again. */
    private void requireNotFreed(Entry built) {
        if (store.isFreed(built.content())) {
            throw WeirException.conflict(built + " was freed, and could not be made again after this. `weir reproduce "
                    + built + "` brings it back first; or purge that too, first");
        }
    }

    /** For a version of a step, that of its last failed run, which has no output to be named by. */
    private Content logOf(Version version) {
        MetadataServer server = store.server();
        if (version.generatedBy() != null) {
            return server.targets().run(version.generatedBy()).execution().log();
        }
        List<VersionId> users = server.targets().usedBy(List.of(version.id())).stream()
                .map(Shard.Use::user)
                .toList();
        return server.targets().runs(Users.of(users).runs()).values().stream()
                .filter(run -> run.outcome() == Run.Outcome.FAILED
                        && run.process().id().equals(version.id())
                        && server.targets().contains(run.execution().log().digest()))
                .max(Comparator.comparingLong(Run::commit))
                .orElseThrow(() -> WeirException.notFound(
                        version.entry() + " was not made by a run, and is no step with a failed run's log"))
                .execution()
                .log();
    }
}
