package dev.weir.metadata;

import dev.weir.objects.Name;
import dev.weir.osd.Upload;
import dev.weir.versioning.Draft;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A request for one commit.
 *
 * @param upload the content that it may refer to, besides the store's
 * @param request an id under which it is committed at most once
 * @param footprint the only names that its draft depends on, so that it can share an append with others; empty if it
 *     may depend on anything
 * @param drafting may be called more than once, and on another thread; only its last call counts
 */
public record Submission(
        String author,
        String message,
        Upload upload,
        @Nullable UUID request,
        Set<Name> footprint,
        Consumer<Draft> drafting) {
    public static Submission of(String author, String message, Upload upload, Consumer<Draft> drafting) {
        return new Submission(author, message, upload, null, Set.of(), drafting);
    }
}
