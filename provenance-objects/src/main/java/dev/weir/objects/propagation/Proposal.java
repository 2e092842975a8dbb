package dev.weir.objects.propagation;

import dev.weir.objects.Content;
import dev.weir.objects.Name;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Changes that are not stored, for a forecast to assume.
 *
 * @param workflows the text of each workflow file among {@code changed}
 * @param copies the bytes of some changed files, for a store that cannot read the folder
 * @param folder where the changed files can be read. A forecast takes one that it cannot read for a sound update that
 *     must run.
 */
public record Proposal(
        Map<Name, Content> changed,
        Set<Name> removed,
        Map<Name, String> workflows,
        Map<Name, ByteBuffer> copies,
        @Nullable Path folder) {

    public static final Proposal NONE = ofWorkflows(Map.of(), Set.of());

    public Proposal(
            Map<Name, Content> changed, Set<Name> removed, Map<Name, String> workflows, Map<Name, ByteBuffer> copies) {
        this(changed, removed, workflows, copies, null);
    }

    public static Proposal ofWorkflows(Map<Name, String> texts, Set<Name> removed) {
        return new Proposal(Map.of(), removed, texts, Map.of());
    }

    public Proposal readableIn(Path place) {
        return new Proposal(changed, removed, workflows, copies, place);
    }
}
