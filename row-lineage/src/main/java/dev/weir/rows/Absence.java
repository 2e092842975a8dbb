package dev.weir.rows;

import java.util.List;

/** One reason why a step's output lacks a row. */
public sealed interface Absence {
    /** The reason as a sentence without its subject's step, such as "the filter color = 'blue' dropped it". */
    String describe();

    /** The input rows that would have made the row, or the first of very many. */
    default List<InputRow> rows() {
        return List.of();
    }

    /** The input has no row with these values either, so the question passes to whatever made it. */
    record NotInInput(String input, RowSelector selector) implements Absence {
        @Override
        public String describe() {
            return "no row of " + input + " has " + selector;
        }
    }

    /** A condition of the clause WHERE or HAVING was not true. */
    record Filtered(String clause, String condition, List<InputRow> rows) implements Absence {
        public Filtered {
            rows = List.copyOf(rows);
        }

        @Override
        public String describe() {
            return "the filter " + clause + " " + condition + " dropped it";
        }
    }

    record Unjoined(String condition, List<InputRow> rows) implements Absence {
        public Unjoined {
            rows = List.copyOf(rows);
        }

        @Override
        public String describe() {
            return "the join " + condition + " found no partner for it";
        }
    }

    /** Rows reach a computed column, but give it other values than the one asked for. */
    record OtherValue(String condition, List<InputRow> rows) implements Absence {
        public OtherValue {
            rows = List.copyOf(rows);
        }

        @Override
        public String describe() {
            return "no row gives " + condition;
        }
    }

    /** The input has the key and the output does not; the command does not say why. */
    record Dropped(List<InputRow> rows) implements Absence {
        public Dropped {
            rows = List.copyOf(rows);
        }

        @Override
        public String describe() {
            return "the command dropped it";
        }
    }

    record Unknown(String reason) implements Absence {
        @Override
        public String describe() {
            return "the cause cannot be named: " + reason;
        }
    }
}
