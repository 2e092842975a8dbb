package dev.weir.folder;

import dev.weir.client.State;
import dev.weir.client.Status;
import dev.weir.content.FileStamp;
import dev.weir.content.LocalFile;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One name's three sides, each null where that side lacks it, and what follows from them. */
record Comparison(
        Name name,
        @Nullable LocalFile file,
        @Nullable Baseline baseline,
        @Nullable Entry stored,
        Verdict verdict) {

    /** What to tell the user of a file that Weir will not touch; nothing for any other. */
    Optional<Status> complaint() {

        return switch (verdict) {
            case EDITED ->
                Optional.of(status(State.EDITED, "it is an output, but its file holds something else. " + settle()));
            case CONFLICT -> Optional.of(status(State.CONFLICT, conflict()));
            default -> Optional.empty();
        };
    }

    boolean isAsJudgedIn(Path root) {
        return Objects.equals(FileStamp.of(name.in(root)).orElse(null), file == null ? null : file.stamp());
    }

    private String settle() {
        return "`weir put " + name.asArgument() + "` keeps the file, and `weir get --force " + name.asArgument()
                + "` replaces it";
    }

    private String conflict() {
        if (stored == null) {
            return "the file was changed, and the store has removed or renamed it; `weir show " + name.asArgument()
                    + "` says which. `weir put " + name.asArgument()
                    + "` keeps it under this name; or move or delete it";
        }
        return file == null
                ? "the file was deleted, and the store has moved on to " + stored
                        + ". `weir rm` or `weir get` settles it"
                : "the file was changed, and the store has moved on to " + stored + ". " + settle();
    }

    Status status(State state, String reason) {
        return new Status(name, stored == null ? 0 : stored.version(), state, reason, null);
    }
}
