package dev.weir.rows.probe;

import dev.weir.rows.Excerpt;
import dev.weir.tables.Format;
import dev.weir.tables.Rewrite;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** The rows of all a step's tables, numbered in one sequence so that a subset of them is a set of bits. */
final class InputRows {
    private record Span(Table table, int from, int to) {}

    private final Map<String, Source> inputs;
    private final Map<String, Span> spans = new TreeMap<>();
    private int size;

    InputRows(Map<String, Source> inputs) {
        this.inputs = inputs;
        new TreeMap<>(inputs).forEach((name, file) -> {
            if (Format.isTable(name)) {
                Table table = Table.of(file);
                int from = size;
                table.forEach(_ -> size++);
                spans.put(name, new Span(table, from, size));
            }
        });
    }

    boolean isTable(String input) {
        return spans.containsKey(input);
    }

    BitSet all() {
        BitSet all = new BitSet();
        all.set(0, size);
        return all;
    }

    BitSet without(String input, Set<Integer> rows) {
        Span span = span(input);
        BitSet rest = all();
        Excerpt.of(span.table(), rows).forEach(row -> rest.clear(span.from() + row.index()));
        return rest;
    }

    List<Integer> rowsOf(String input, BitSet kept) {
        return kept.get(span(input).from(), span(input).to()).stream().boxed().toList();
    }

    Map<String, Source> files(BitSet kept) {
        Map<String, Source> files = new TreeMap<>(inputs);
        spans.forEach((name, span) -> {
            if (kept.nextClearBit(span.from()) < span.to()) {
                files.put(name, Source.of(name, Rewrite.rows(span.table(), row -> kept.get(span.from() + row))));
            }
        });
        return files;
    }

    private Span span(String input) {
        return Objects.requireNonNull(spans.get(input));
    }
}
