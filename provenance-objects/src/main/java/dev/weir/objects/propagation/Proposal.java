package dev.weir.objects.propagation;

import dev.weir.objects.Content;
import dev.weir.objects.Name;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Changes that are not stored, for a forecast to assume.
 *
 * @param workflows the text of each workflow file among {@code changed}
 * @param folder where the changed files can be read. Without it, a forecast takes each for a sound update that must run.
 */
public record Proposal(
        Map<Name, Content> changed,
        Set<Name> removed,
        Map<Name, String> workflows,
        @Nullable Path folder) {
    public static final Proposal NONE = ofWorkflows(Map.of(), Set.of());

    public static Proposal ofWorkflows(Map<Name, String> texts, Set<Name> removed) {
        return new Proposal(Map.of(), removed, texts, null);
    }

    public Proposal readableIn(Path place) {
        return new Proposal(changed, removed, workflows, place);
    }
}
