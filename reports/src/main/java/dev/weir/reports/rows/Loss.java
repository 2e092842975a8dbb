package dev.weir.reports.rows;

import static java.util.Objects.requireNonNull;

import dev.weir.objects.Entry;
import dev.weir.rows.Certainty;
import dev.weir.rows.InputRow;
import dev.weir.rows.trace.Finding;
import dev.weir.rows.trace.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * One finding on a missing row, in words.
 *
 * @param step empty if the finding is about a source
 * @param witnesses the input rows that would have made the row
 */
public record Loss(String step, Entry table, Certainty certainty, String reason, List<Selection<Entry>> witnesses) {
    public static Loss of(Finding<Entry> finding) {
        if (finding instanceof Finding.NoSourceRow<Entry> none) {
            return new Loss("", none.source(), Certainty.EXACT, "no source row has " + none.selector(), List.of());
        }
        Finding.InStep<Entry> lost = (Finding.InStep<Entry>) finding;
        List<Selection<Entry>> witnesses = new ArrayList<>();
        lost.absence().rows().stream()
                .collect(Collectors.groupingBy(
                        InputRow::input, TreeMap::new, Collectors.mapping(InputRow::row, Collectors.toList())))
                .forEach((input, rows) -> witnesses.add(
                        new Selection<>(requireNonNull(lost.inputs().get(input)), rows, false)));
        return new Loss(
                lost.step(), lost.output(), lost.certainty(), lost.absence().describe(), witnesses);
    }
}
