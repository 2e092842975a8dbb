package dev.weir.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells which of a table's columns are another version's under a new heading. */
final class Renaming {
    private Renaming() {}

    /** The columns, with each that differs from one of the others only in letter case spelled as that one is. */
    static List<String> byCase(List<String> own, List<String> others) {
        Set<String> taken = Set.copyOf(own);
        Map<String, List<String>> mine = byFolded(own.stream());
        Map<String, List<String>> free = byFolded(others.stream().filter(other -> !taken.contains(other)));
        Set<String> theirs = Set.copyOf(others);
        return own.stream()
                .map(name -> {
                    List<String> recased = free.getOrDefault(folded(name), List.of());
                    boolean clear = recased.size() == 1
                            && mine.getOrDefault(folded(name), List.of()).size() == 1;
                    return clear && !theirs.contains(name) ? recased.getFirst() : name;
                })
                .toList();
    }

    /** As {@link #byCase}, and a new heading that stands where a lost one did goes by that one. */
    static List<String> byCaseOrPlace(List<String> own, List<String> others) {
        List<String> names = new ArrayList<>(byCase(own, others));
        Set<String> theirs = Set.copyOf(others);
        Set<String> mine = byFolded(own.stream()).keySet();
        for (int i = 0; own.size() == others.size() && i < own.size(); i++) {
            if (!theirs.contains(names.get(i)) && !mine.contains(folded(others.get(i)))) {
                names.set(i, others.get(i));
            }
        }
        return List.copyOf(names);
    }

    private static Map<String, List<String>> byFolded(Stream<String> names) {
        return names.collect(Collectors.groupingBy(Renaming::folded));
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
