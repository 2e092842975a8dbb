package dev.weir.content;

import dev.weir.objects.Change;
import dev.weir.objects.Content;
import dev.weir.objects.EvidenceCodec;
import dev.weir.objects.Ruling;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.WeirException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stored content that a commit refers to. Empty content is left out, since it is never stored. */
public final class Referred {
    private Referred() {}

    /** What a change names itself. A reused run's log is an earlier run's, and is kept or erased with that. */
    public static List<Content> by(Change change) {
        List<Content> contents = new ArrayList<>(2);
        switch (change) {
            case Version version -> {
                add(version.entry().content(), contents);
                add(version.hold(), contents);
            }
            case Run run
            when run.outcome() != Run.Outcome.REUSED -> add(run.execution().log(), contents);
            case Ruling ruling -> add(ruling.grounds(), contents);
            case Change.Restored restored -> add(restored.content(), contents);
            default -> {}
        }
        return contents;
    }

    /** With a ruling's anchor and the files in that, as far as they can be read. */
    public static List<Content> by(Change change, PieceSource store) {
        List<Content> contents = by(change);
        try {
            Content anchor = change instanceof Ruling ruling
                    ? EvidenceCodec.grounds(ContentReader.bytes(store, ruling.grounds(), "evidence"))
                            .anchor()
                    : null;
            if (anchor != null) {
                add(anchor, contents);
                EvidenceCodec.anchor(ContentReader.bytes(store, anchor, "evidence"))
                        .files()
                        .values()
                        .forEach(file -> add(file, contents));
            }
        } catch (WeirException e) {
            // What could not be read is in the list, so whoever goes through that meets the damage.
            e.requireDamage();
        }
        return contents;
    }

    private static void add(@Nullable Content content, List<Content> contents) {
        if (content != null && !content.isEmpty()) {
            contents.add(content);
        }
    }
}
