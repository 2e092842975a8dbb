package dev.weir.metadata;

import dev.weir.objects.Change;
import dev.weir.objects.Limit;
import dev.weir.objects.Name;
import dev.weir.osd.Upload;
import dev.weir.versioning.Draft;
import dev.weir.versioning.Namespace;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A request for one commit.
 *
 * @param upload the content that it may refer to, besides the store's
 * @param request an id under which it is committed at most once
 * @param footprint the only names that its changes depend on, so that it can share an append with others; empty if they
 *     may depend on anything
 * @param changes may be called more than once, and on another thread; only its last call counts
 */
public record Submission(
        String author,
        String message,
        Upload upload,
        @Nullable UUID request,
        Set<Name> footprint,
        Function<Namespace, List<Change>> changes) {
    public Submission {
        Limit.MESSAGE.require(message.length(), () -> "the message");
    }

    public static Submission of(String author, String message, Upload upload, Consumer<Draft> drafting) {
        return new Submission(author, message, upload, null, Set.of(), drafted(drafting));
    }

    /** For changes that touch no name. */
    public static Submission ofUpkeep(String author, String message, Upload upload, Supplier<List<Change>> changes) {
        return new Submission(author, message, upload, null, Set.of(), _ -> changes.get());
    }

    public static Function<Namespace, List<Change>> drafted(Consumer<Draft> drafting) {
        return names -> {
            Draft draft = new Draft(names);
            drafting.accept(draft);
            return draft.changes();
        };
    }
}
