package dev.weir.node;

import dev.weir.client.Edit;
import dev.weir.objects.Name;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a client wants committed.
 *
 * @param request the id under which it may be sent again
 * @param awaited whether the client will ask for the reruns itself
 */
public record Order(
        List<Edit> edits, String message, @Nullable UUID request, boolean awaited) {
    /** The names that plain puts depend on; none if there is any other edit, or a change of the workflows. */
    Set<Name> footprint() {
        Set<Name> names = new HashSet<>();
        for (Edit edit : edits) {
            if (!(edit instanceof Edit.Put put) || put.name().isWorkflowFile()) {
                return Set.of();
            }
            names.add(put.name());
        }
        return Set.copyOf(names);
    }
}
