package dev.weir.decider.sensitivity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The joint distribution of a model's inputs. A point lists their values in the order given here. */
public final class InputSpace {
    /** Saltelli's design takes two of the sequence's 1,000 dimensions for each input. */
    private static final int MAX_INPUTS = 500;

    private final List<UncertainInput> inputs;
    private final List<String> names;
    private final List<Block> blocks = new ArrayList<>();
    private final List<Group> groups = new ArrayList<>();

    private InputSpace(List<UncertainInput> inputs, List<Correlation> stated, List<Group> named) {
        this.inputs = List.copyOf(inputs);
        this.names = inputs.stream().map(UncertainInput::name).toList();
        if (inputs.isEmpty() || inputs.size() > MAX_INPUTS) {
            throw new IllegalArgumentException(
                    "sensitivity needs 1 to " + MAX_INPUTS + " inputs with a distribution, but got " + inputs.size());
        }
        requireDistinct(names, "two inputs are named ");
        for (Correlation pair : stated) {
            requireKnown(List.of(pair.first(), pair.second()), "the correlation " + pair.inWords());
        }
        Correlations correlations = new Correlations(stated);
        for (List<String> tied : correlations.independentSets(names)) {
            Block block =
                    new Block(inputs, tied.stream().mapToInt(names::indexOf).toArray(), correlations.matrix(tied));
            blocks.add(block);
            groups.add(block.group());
        }
        named.forEach(this::requireWholeBlocks);
        groups.addAll(named);
        requireDistinct(groups.stream().map(Group::name).toList(), "two inputs or groups are named ");
        requireDistinct(named.stream().flatMap(group -> group.inputs().stream()).toList(), "the groups twice name ");
    }

    public static InputSpace independent(List<UncertainInput> inputs) {
        return of(inputs, List.of(), List.of());
    }

    /**
     * Inputs that correlations link get one index together, named "a + b".
     *
     * @param groups further sets of inputs, not overlapping, that are to have an index
     * @throws IllegalArgumentException naming the inputs, if the correlations are impossible or a name does not fit
     */
    public static InputSpace of(List<UncertainInput> inputs, List<Correlation> correlations, List<Group> groups) {
        return new InputSpace(inputs, correlations, groups);
    }

    public List<UncertainInput> list() {
        return inputs;
    }

    int size() {
        return inputs.size();
    }

    List<Block> blocks() {
        return blocks;
    }

    /** All that gets an index: each block, and then each named group. */
    List<Group> groups() {
        return groups;
    }

    BitSet places(Group group) {
        BitSet places = new BitSet();
        group.inputs().forEach(input -> places.set(names.indexOf(input)));
        return places;
    }

    /** Maps the unit cube, uniformly filled, onto the joint distribution. */
    double[] point(double[] unit) {
        double[] point = new double[size()];
        blocks.forEach(block -> block.place(unit, point));
        return point;
    }

    /** For each coordinate of the unit cube. */
    List<Polynomials> polynomials() {
        Polynomials[] families = new Polynomials[size()];
        blocks.forEach(block -> places(block.group()).stream().forEach(i -> families[i] = block.polynomials()));
        return List.of(families);
    }

    String inWords(double[] point) {
        return IntStream.range(0, size())
                .mapToObj(i -> names.get(i) + "=" + point[i])
                .collect(Collectors.joining(", "));
    }

    private void requireWholeBlocks(Group group) {
        requireKnown(group.inputs(), "the group " + group.name());
        for (Block block : blocks) {
            List<String> tied = block.group().inputs();
            if (!Collections.disjoint(tied, group.inputs()) && !group.inputs().containsAll(tied)) {
                throw new IllegalArgumentException("the group %s must hold all of %s or none, as they are correlated"
                        .formatted(group.name(), String.join(", ", tied)));
            }
        }
    }

    private void requireKnown(List<String> named, String where) {
        for (String name : named) {
            if (!names.contains(name)) {
                throw new IllegalArgumentException(where + " names " + name + ", but the inputs are " + names);
            }
        }
    }

    private static void requireDistinct(List<String> names, String complaint) {
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(name)) {
                throw new IllegalArgumentException(complaint + name);
            }
        }
    }
}
