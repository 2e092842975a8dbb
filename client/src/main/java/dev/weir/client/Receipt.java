package dev.weir.client;

import dev.weir.objects.Entry;
import dev.weir.objects.Hold;
import dev.weir.objects.Name;
import java.util.ArrayList;
import java.util.List;

/**
 * What a commit did.
 *
 * @param commit its number or, if there was nothing to do, the latest commit's
 * @param entries what the names that it wrote now stand for, changed or not
 * @param added the new versions
 * @param removed the entries that lost their names, by removal or by a move
 * @param holds the holds that it began, met again, approved or rejected
 * @param notices a sentence for each update that could not be screened
 */
public record Receipt(
        long commit,
        List<Entry> entries,
        List<Entry> added,
        List<Entry> removed,
        List<Hold> holds,
        List<String> notices) {
    public static final Receipt NOTHING = unchangedAt(0);

    public static Receipt unchangedAt(long commit) {
        return new Receipt(commit, List.of(), List.of(), List.of(), List.of(), List.of());
    }

    /** The names that it wrote or took away. */
    public List<Name> names() {
        List<Name> names = new ArrayList<>();
        entries.forEach(entry -> names.add(entry.name()));
        removed.forEach(entry -> names.add(entry.name()));
        holds.forEach(hold -> names.add(hold.entry().name()));
        return names;
    }
}
