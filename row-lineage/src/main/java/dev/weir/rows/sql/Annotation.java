package dev.weir.rows.sql;

import dev.weir.rows.InputRow;
import dev.weir.rows.Polynomial;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A polynomial as the text that a rewritten query builds for each row: {@code 0:7} is row 7 in scan 0, {@code *}
 * multiplies, a sum is always in brackets, and one is nothing at all. A scan is one mention of an input in the query.
 */
final class Annotation {
    static final String ONE = "''";

    record Scanned(int scan, int row) {}

    private final String text;
    private final List<String> inputs;
    private final Set<Scanned> scanned = new LinkedHashSet<>();
    private final Polynomial polynomial;
    private int at;

    /** @param inputs the input that each scan reads */
    Annotation(String text, List<String> inputs) {
        this.text = text;
        this.inputs = inputs;
        this.polynomial = readProduct();
    }

    static String variable(int scan, String row) {
        return "'" + scan + ":' || " + row;
    }

    /** The side that an outer join leaves NULL counts as one. */
    static String product(List<String> factors) {
        return factors.size() == 1 ? factors.getFirst() : "concat_ws('*', " + String.join(", ", factors) + ")";
    }

    /** An aggregate. The row that an aggregate makes of no rows at all counts as one. */
    static String sum(String term) {
        return "coalesce('(' || string_agg(" + term + ", '+') || ')', " + ONE + ")";
    }

    Polynomial polynomial() {
        return polynomial;
    }

    Set<Scanned> scanned() {
        return scanned;
    }

    private Polynomial readProduct() {
        List<Polynomial> factors = new ArrayList<>();
        do {
            if (take('(')) {
                factors.add(readSum());
            } else if (isAtDigit()) {
                int scan = readNumber();
                at++;
                int row = readNumber();
                scanned.add(new Scanned(scan, row));
                factors.add(new Polynomial.Variable(new InputRow(inputs.get(scan), row)));
            }
        } while (take('*'));
        return factors.size() == 1 ? factors.getFirst() : Polynomial.product(factors);
    }

    private Polynomial readSum() {
        List<Polynomial> terms = new ArrayList<>();
        do {
            terms.add(readProduct());
        } while (take('+'));
        at++;
        return Polynomial.sum(terms);
    }

    private int readNumber() {
        int from = at;
        while (isAtDigit()) {
            at++;
        }
        return Integer.parseInt(text, from, at, 10);
    }

    private boolean isAtDigit() {
        return at < text.length() && Character.isDigit(text.charAt(at));
    }

    private boolean take(char expected) {
        boolean found = at < text.length() && text.charAt(at) == expected;
        at += found ? 1 : 0;
        return found;
    }
}
