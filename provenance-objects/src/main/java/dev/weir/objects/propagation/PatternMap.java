package dev.weir.objects.propagation;

import dev.weir.objects.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Values under name patterns. Literals are found by name, so thousands of them cost little. */
public final class PatternMap<V> {
    private final NavigableMap<Name, List<Map.Entry<NamePattern, V>>> literals = new TreeMap<>();
    private final List<Map.Entry<NamePattern, V>> wildcards = new ArrayList<>();

    public void put(NamePattern pattern, V value) {
        (pattern.isLiteral() ? literals.computeIfAbsent(pattern.base(), name -> new ArrayList<>()) : wildcards)
                .add(Map.entry(pattern, value));
    }

    /** The entries whose patterns {@link NamePattern#overlaps overlap} this one. */
    public List<Map.Entry<NamePattern, V>> overlapping(NamePattern pattern) {
        Name base = pattern.base();
        List<Map.Entry<NamePattern, V>> found = literalsAround(base);
        base.beneath(literals).values().forEach(found::addAll);
        found.addAll(wildcards);
        found.removeIf(entry -> !entry.getKey().overlaps(pattern));
        return found;
    }

    /** The value of a pattern that {@link NamePattern#covers covers} a name, a literal's for preference. */
    public Optional<V> covering(Name name) {
        List<Map.Entry<NamePattern, V>> around = literalsAround(name);
        if (!around.isEmpty()) {
            return Optional.of(around.get(0).getValue());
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
