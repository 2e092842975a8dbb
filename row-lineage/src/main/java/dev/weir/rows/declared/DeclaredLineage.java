package dev.weir.rows.declared;

import dev.weir.rows.Absence;
import dev.weir.rows.Certainty;
import dev.weir.rows.InputRow;
import dev.weir.rows.LineageException;
import dev.weir.rows.Link;
import dev.weir.rows.Origins;
import dev.weir.rows.RowSelector;
import dev.weir.rows.StepLineage;
import dev.weir.tables.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Follows declared keys. An input without a mapping can only be named whole. */
public final class DeclaredLineage implements StepLineage {
    private static final String UNDECLARED = "the step does not declare how the rows of this input map";

    private final Map<String, KeyMapping> mappings = new TreeMap<>();
    private final Map<String, Source> inputs;
    private final Source output;

    public DeclaredLineage(List<KeyMapping> mappings, Map<String, Source> inputs, Source output) {
        this.inputs = Map.copyOf(inputs);
        this.output = output;
        for (KeyMapping mapping : mappings) {
            if (!inputs.containsKey(mapping.input())) {
                throw new LineageException("a key is declared for " + mapping.input() + ", but the inputs are "
                        + String.join(", ", new TreeSet<>(inputs.keySet())));
            }
            if (this.mappings.put(mapping.input(), mapping) != null) {
                throw new LineageException("two keys are declared for " + mapping.input());
            }
        }
    }

    @Override
    public Origins up(Set<Integer> outputRows) {
        Map<String, Link> links = new HashMap<>();
        inputs.keySet().forEach(input -> links.put(input, Link.whole(UNDECLARED)));
        Set<Integer> explained = new HashSet<>();
        for (KeyMapping mapping : mappings.values()) {
            KeyedTable from = input(mapping);
            KeyedTable to = output(mapping);
            Map<List<String>, List<Integer>> found = from.rowsWith(to.keysOf(outputRows));
            to.rowsWith(found.keySet()).values().forEach(explained::addAll);
            links.put(mapping.input(), link(found, mapping.grouped() ? "" : repeated(from, found)));
        }
        // One input may lack a key that another has, as in a concatenation. If all lack it, the declaration is wrong.
        Optional<Integer> stray =
                outputRows.stream().filter(row -> !explained.contains(row)).min(Integer::compare);
        if (stray.isPresent() && !mappings.isEmpty()) {
            KeyedTable to = output(mappings.values().iterator().next());
            RowSelector key =
                    to.selector(to.keysOf(Set.of(stray.get())).iterator().next());
            return Origins.whole(inputs.keySet(), "no input row has the declared key " + key);
        }
        return new Origins(links, List.of());
    }

    @Override
    public Link down(String input, Set<Integer> inputRows) {
        KeyMapping mapping = mappings.get(input);
        if (mapping == null) {
            return Link.whole(UNDECLARED);
        }
        KeyedTable to = output(mapping);
        Map<List<String>, List<Integer>> found = to.rowsWith(input(mapping).keysOf(inputRows));
        return link(found, mapping.grouped() ? "" : repeated(to, found));
    }

    @Override
    public List<Absence> missing(RowSelector selector) {
        return mappings.isEmpty()
                ? List.of(new Absence.Unknown("the step does not declare how its rows map"))
                : mappings.values().stream()
                        .map(mapping -> missing(mapping, selector))
                        .toList();
    }

    private Absence missing(KeyMapping mapping, RowSelector selector) {
        KeyedTable to = output(mapping);
        List<RowSelector.Condition> onOutput = new ArrayList<>();
        List<RowSelector.Condition> onInput = new ArrayList<>();
        for (RowSelector.Condition condition : selector.conditions()) {
            int part = to.partOfKey(condition.column());
            if (part >= 0) {
                onOutput.add(condition);
                onInput.add(new RowSelector.Condition(mapping.inputKey().get(part), condition.value()));
            }
        }
        if (onInput.isEmpty()) {
            return new Absence.Unknown("the step declares only its key, " + String.join(", ", mapping.outputKey()));
        }
        RowSelector key = new RowSelector(onInput);
        List<InputRow> rows = key.find(input(mapping).table()).stream()
                .map(row -> new InputRow(mapping.input(), row.index()))
                .toList();
        if (rows.isEmpty()) {
            return new Absence.NotInInput(mapping.input(), key);
        }
        return new RowSelector(onOutput).first(to.table()).isEmpty()
                ? new Absence.Dropped(rows)
                : new Absence.OtherValue(selector.toString(), rows);
    }

    private static Link link(Map<List<String>, List<Integer>> found, String note) {
        return new Link(
                Certainty.DECLARED,
                found.values().stream().flatMap(List::stream).toList(),
                note);
    }

    private static String repeated(KeyedTable table, Map<List<String>, List<Integer>> found) {
        return found.entrySet().stream()
                .filter(key -> key.getValue().size() > 1)
                .findFirst()
                .map(key -> "declared one to one, but " + key.getValue().size() + " rows of "
                        + table.table().source().name() + " have " + table.selector(key.getKey()))
                .orElse("");
    }

    private KeyedTable input(KeyMapping mapping) {
        return new KeyedTable(Objects.requireNonNull(inputs.get(mapping.input())), mapping.inputKey());
    }

    private KeyedTable output(KeyMapping mapping) {
        return new KeyedTable(output, mapping.outputKey());
    }
}
