package dev.weir.rows;

import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How input rows make an output row: a product is joint use, as in a join, and a sum is alternative use, as in a union,
 * or the rows of a group. Products of sums are not multiplied out, since that can square the size.
 */
public sealed interface Polynomial {
    record Variable(InputRow row) implements Polynomial {}

    record Sum(List<Polynomial> terms) implements Polynomial {
        public Sum {
            terms = List.copyOf(terms);
        }
    }

    /** Without factors it is one: the row needs no input row, as a constant does not. */
    record Product(List<Polynomial> factors) implements Polynomial {
        public Product {
            factors = List.copyOf(factors);
        }
    }

    /** A sum without nested sums, its terms in a fixed order. */
    static Polynomial sum(List<Polynomial> terms) {
        List<Polynomial> flat = terms.stream()
                .flatMap(term -> term instanceof Sum sum ? sum.terms().stream() : Stream.of(term))
                .sorted(Polynomial::compare)
                .toList();
        return flat.size() == 1 ? flat.getFirst() : new Sum(flat);
    }

    /** A product without nested products, its factors in the order given. */
    static Polynomial product(List<Polynomial> factors) {
        List<Polynomial> flat = factors.stream()
                .flatMap(factor -> factor instanceof Product product ? product.factors().stream() : Stream.of(factor))
                .toList();
        return flat.size() == 1 ? flat.getFirst() : new Product(flat);
    }

    /** Every row that it mentions, once, in order. */
    default List<InputRow> rows() {
        SortedSet<InputRow> rows = new TreeSet<>();
        collect(this, rows);
        return List.copyOf(rows);
    }

    /** Whether it is other than zero when only some rows are present. */
    default boolean holds(Predicate<InputRow> present) {
        return switch (this) {
            case Variable(InputRow row) -> present.test(row);
            case Sum(List<Polynomial> terms) -> terms.stream().anyMatch(term -> term.holds(present));
            case Product(List<Polynomial> factors) -> factors.stream().allMatch(factor -> factor.holds(present));
        };
    }

    /** As in {@code p*r + q*t}. */
    default String format(Function<InputRow, String> names) {
        if (this instanceof Variable variable) {
            return names.apply(variable.row());
        }
        if (parts(this).isEmpty()) {
            return this instanceof Sum ? "0" : "1";
        }
        return parts(this).stream()
                .map(part -> part instanceof Sum ? "(" + part.format(names) + ")" : part.format(names))
                .collect(Collectors.joining(this instanceof Sum ? " + " : "*"));
    }

    private static List<Polynomial> parts(Polynomial polynomial) {
        return switch (polynomial) {
            case Sum(List<Polynomial> terms) -> terms;
            case Product(List<Polynomial> factors) -> factors;
            case Variable _ -> List.of(polynomial);
        };
    }

    private static void collect(Polynomial polynomial, Set<InputRow> rows) {
        if (polynomial instanceof Variable variable) {
            rows.add(variable.row());
        } else {
            parts(polynomial).forEach(part -> collect(part, rows));
        }
    }

    private static int compare(Polynomial one, Polynomial other) {
        if (one instanceof Variable first && other instanceof Variable second) {
            return first.row().compareTo(second.row());
        }
        List<Polynomial> these = parts(one);
        List<Polynomial> those = parts(other);
        for (int i = 0; i < Math.min(these.size(), those.size()); i++) {
            int order = compare(these.get(i), those.get(i));
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(these.size(), those.size());
    }
}
