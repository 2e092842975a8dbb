package dev.weir.objects.propagation;

import dev.weir.objects.Content;
import dev.weir.objects.Name;
import java.util.Map;
import java.util.Set;

/**
 * Changes that are not stored, for a forecast to assume.
 *
 * @param workflows the text of each workflow file among {@code changed}
 */
public record Proposal(Map<Name, Content> changed, Set<Name> removed, Map<Name, String> workflows) {
    public static final Proposal NONE = new Proposal(Map.of(), Set.of(), Map.of());
}
