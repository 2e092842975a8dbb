package dev.weir.content;

import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.EvidenceCodec;
import dev.weir.objects.Ruling;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The stored content that a commit refers to. */
public final class Referred {
    private Referred() {}

    /** Empty content is left out, since it is never stored. A ruling's grounds are read, for the anchor in them. */
    public static List<Content> by(Commit commit, PieceSource store) {
        List<@Nullable Content> contents = new ArrayList<>();
        for (Change change : commit.changes()) {
            if (change instanceof Version version) {
                contents.add(version.entry().content());
                contents.add(version.hold());
            } else if (change instanceof Run run) {
                contents.add(run.execution().log());
            } else if (change instanceof Ruling ruling) {
                contents.add(ruling.grounds());
                contents.add(
                        EvidenceCodec.grounds(ContentReader.bytes(store, ruling.grounds(), "the decider's evidence"))
                                .anchor());
            }
        }
        return contents.stream()
                .filter(Objects::nonNull)
                .filter(content -> content.size() > 0)
                .toList();
    }
}
