package dev.weir.reports.diff;

import dev.weir.client.Revision;
import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.reports.Words;
import dev.weir.tables.CellChange;
import dev.weir.tables.Comparison;
import dev.weir.tables.Difference;
import dev.weir.tables.Layout;
import dev.weir.tables.Row;
import dev.weir.tables.RowChange;
import dev.weir.tables.Table;
import dev.weir.tables.UnreadableException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;

/**
 * Compares versions, and gives one page of what differs.
 *
 * @param key the columns by which to match a table's rows; none to have them inferred
 */
public record Differ(Weir weir, List<String> key, long skip, int limit) {
    private static final int LARGEST_TEXT = 32 << 20;
    private static final int CONTEXT = 3;

    public Diff between(Revision.Resolved before, Revision.Resolved after) {
        if (before.isFolder() != after.isFolder()) {
            throw WeirException.invalid("a file and a folder cannot be compared");
        }
        return before.isFolder()
                ? folders(before, after)
                : between(
                        Side.of(weir, before.entries().getFirst()),
                        Side.of(weir, after.entries().getFirst()));
    }

    public Diff between(Side before, Side after) {
        if (before.content().digest().equals(after.content().digest())) {
            boolean same = before.content().equals(after.content());
            return new Diff.Whole(
                    same
                            ? "They are the same."
                            : "Only the mode changed, to "
                                    + Words.of(after.content().mode()) + ".",
                    same);
        }
        if (before.isTable() && after.isTable()) {
            try {
                return cells(Comparison.of(Table.of(before.source()), Table.of(after.source()), key));
            } catch (UnreadableException e) {
                if (!key.isEmpty()) {
                    throw WeirException.invalid(String.valueOf(e.getMessage()));
                }
            }
        }
        return lines(before, after);
    }

    private Diff cells(Comparison comparison) {
        List<String> columns = new ArrayList<>(comparison.after().columns());
        Set<String> kept = new HashSet<>(columns);
        Map<String, Integer> earlierPlaces = new HashMap<>();
        List<String> earlier = comparison.before().columns();
        for (int place = 0; place < earlier.size(); place++) {
            earlierPlaces.putIfAbsent(earlier.get(place), place);
            if (!kept.contains(earlier.get(place))) {
                columns.add(earlier.get(place));
            }
        }
        Window<Diff.Row> rows = new Window<>(skip, limit);
        Difference difference = comparison.walk(change -> {
            if (change instanceof RowChange.Added added) {
                rows.add(() -> new Diff.Row(
                        Diff.Mark.ADDED, comparison.label(change), added.row().texts(), Map.of()));
            } else if (change instanceof RowChange.Removed removed) {
                rows.add(() -> new Diff.Row(
                        Diff.Mark.REMOVED,
                        comparison.label(change),
                        under(columns, earlierPlaces, removed.row()),
                        Map.of()));
            } else if (change instanceof RowChange.Changed changed) {
                rows.add(() -> new Diff.Row(
                        Diff.Mark.CHANGED,
                        comparison.label(change),
                        changed.row().texts(),
                        changed.cells().stream().collect(Collectors.toMap(CellChange::index, CellChange::oldText))));
            }
        });
        return new Diff.Cells(summary(difference), difference.key(), columns, rows.items, rows.total());
    }

    /** An earlier row's cells, in the order of the later columns. */
    private static List<String> under(List<String> columns, Map<String, Integer> places, Row row) {
        return columns.stream()
                .map(column -> places.getOrDefault(column, -1))
                .map(index -> index < 0 ? "" : row.text(index))
                .toList();
    }

    private static String summary(Difference difference) {
        String changes = Words.join(
                ", ",
                some(difference.addedRows(), "row", " added"),
                some(difference.removedRows(), "row", " removed"),
                some(difference.changedCells(), "cell", " changed in " + Words.count(difference.changedRows(), "row")),
                difference.addedColumns().isEmpty()
                        ? ""
                        : "columns added: " + String.join(", ", difference.addedColumns()),
                difference.removedColumns().isEmpty()
                        ? ""
                        : "columns removed: " + String.join(", ", difference.removedColumns()));
        String layout = difference.layout().stream().map(Layout::description).collect(Collectors.joining(", "));
        return Words.join(
                " ",
                (changes.isEmpty() ? "No value changed" : changes) + ".",
                difference.reordered() ? "The rows are in another order." : "",
                layout.isEmpty() ? "" : "Also changed: " + layout + ".",
                "Rows are matched by " + (difference.key().isEmpty() ? "position" : String.join(", ", difference.key()))
                        + ".");
    }

    private static String some(long count, String noun, String fate) {
        return count == 0 ? "" : Words.count(count, noun) + fate;
    }

    private Diff lines(Side before, Side after) {
        String sizes = "The bytes differ: " + Words.size(before.content().size()) + ", then "
                + Words.size(after.content().size()) + ".";
        if (Math.max(before.content().size(), after.content().size()) > LARGEST_TEXT) {
            return new Diff.Whole(sizes + " Only tables are compared above " + Words.size(LARGEST_TEXT) + ".", false);
        }
        byte[] earlier = before.bytes();
        byte[] later = after.bytes();
        return Sources.isText(earlier) && Sources.isText(later)
                ? lines(new RawText(earlier), new RawText(later))
                : new Diff.Whole(sizes, false);
    }

    private Diff lines(RawText before, RawText after) {
        List<Edit> edits = new HistogramDiff().diff(RawTextComparator.DEFAULT, before, after);
        Window<Diff.Line> lines = new Window<>(skip, limit);
        int shown = 0;
        for (int i = 0; i < edits.size(); i++) {
            Edit edit = edits.get(i);
            IntStream.range(Math.max(shown, edit.getBeginB() - CONTEXT), edit.getBeginB())
                    .forEach(at -> lines.add(() -> new Diff.Line(
                            Diff.Mark.SAME,
                            at - edit.getBeginB() + edit.getBeginA() + 1,
                            at + 1,
                            after.getString(at))));
            IntStream.range(edit.getBeginA(), edit.getEndA())
                    .forEach(at -> lines.add(() -> new Diff.Line(Diff.Mark.REMOVED, at + 1, 0, before.getString(at))));
            IntStream.range(edit.getBeginB(), edit.getEndB())
                    .forEach(at -> lines.add(() -> new Diff.Line(Diff.Mark.ADDED, 0, at + 1, after.getString(at))));
            shown = Math.min(
                    edit.getEndB() + CONTEXT,
                    i + 1 < edits.size() ? edits.get(i + 1).getBeginB() : after.size());
            IntStream.range(edit.getEndB(), shown)
                    .forEach(at -> lines.add(() -> new Diff.Line(
                            Diff.Mark.SAME, at - edit.getEndB() + edit.getEndA() + 1, at + 1, after.getString(at))));
        }
        String summary = Words.join(
                ", ",
                some(edits.stream().mapToInt(Edit::getLengthB).sum(), "line", " added"),
                some(edits.stream().mapToInt(Edit::getLengthA).sum(), "line", " removed"));
        return new Diff.Lines(summary + ".", lines.items, lines.total());
    }

    private Diff folders(Revision.Resolved before, Revision.Resolved after) {
        Map<Name, Entry> earlier = byRelativeName(before);
        Map<Name, Entry> later = byRelativeName(after);
        Set<Name> names = new TreeSet<>(earlier.keySet());
        names.addAll(later.keySet());
        Window<Diff.File> files = new Window<>(skip, limit);
        for (Name name : names) {
            Entry old = earlier.get(name);
            Entry now = later.get(name);
            if (old == null || now == null || !old.content().equals(now.content())) {
                files.add(() -> new Diff.File(
                        old == null ? Diff.Mark.ADDED : now == null ? Diff.Mark.REMOVED : Diff.Mark.CHANGED,
                        name,
                        old,
                        now));
            }
        }
        return files.total() == 0
                ? new Diff.Whole("They are the same.", true)
                : new Diff.Files(
                        files.total() + " of " + Words.count(names.size(), "file") + " changed.",
                        files.items,
                        files.total());
    }

    private static Map<Name, Entry> byRelativeName(Revision.Resolved folder) {
        return folder.entries().stream()
                .collect(Collectors.toMap(entry -> entry.name().rebase(folder.name(), Name.ROOT), entry -> entry));
    }
}
