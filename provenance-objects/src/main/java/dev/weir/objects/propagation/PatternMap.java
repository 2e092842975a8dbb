package dev.weir.objects.propagation;

import dev.weir.objects.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Values under name patterns. Literals are found by name, so thousands of them cost little. */
public final class PatternMap<V> {
    private final Map<Name, List<Map.Entry<NamePattern, V>>> literals = new HashMap<>();

    /** The same entries, under each folder above their names. */
    private final Map<Name, List<Map.Entry<NamePattern, V>>> beneath = new HashMap<>();

    private final List<Map.Entry<NamePattern, V>> wildcards = new ArrayList<>();

    public void put(NamePattern pattern, V value) {
        Map.Entry<NamePattern, V> entry = Map.entry(pattern, value);
        if (!pattern.isLiteral()) {
            wildcards.add(entry);
            return;
        }
        literals.computeIfAbsent(pattern.base(), _ -> new ArrayList<>(1)).add(entry);
        for (Name name = pattern.base(); !name.isRoot(); ) {
            name = name.parent();
            beneath.computeIfAbsent(name, _ -> new ArrayList<>()).add(entry);
        }
    }

    /** The entries whose patterns {@link NamePattern#overlaps overlap} this one. */
    public List<Map.Entry<NamePattern, V>> overlapping(NamePattern pattern) {
        List<Map.Entry<NamePattern, V>> found = literalsAround(pattern.base());
        found.addAll(beneath.getOrDefault(pattern.base(), List.of()));
        found.addAll(wildcards);
        found.removeIf(entry -> !entry.getKey().overlaps(pattern));
        return found;
    }

    /** The value of a pattern that {@link NamePattern#covers covers} a name, a literal's for preference. */
    public Optional<V> covering(Name name) {
        List<Map.Entry<NamePattern, V>> around = literalsAround(name);
        if (!around.isEmpty()) {
            return Optional.of(around.getFirst().getValue());
        }
        for (Map.Entry<NamePattern, V> entry : wildcards) {
            if (entry.getKey().covers(name)) {
                return Optional.of(entry.getValue());
            }
        }
        return Optional.empty();
    }

    private List<Map.Entry<NamePattern, V>> literalsAround(Name name) {
        List<Map.Entry<NamePattern, V>> found = new ArrayList<>();
        for (Name around = name; !around.isRoot() && !literals.isEmpty(); around = around.parent()) {
            found.addAll(literals.getOrDefault(around, List.of()));
        }
        return found;
    }
}
