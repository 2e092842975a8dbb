package dev.weir.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Sets values in a UTF-8 file, or takes rows out of it, and leaves every other byte as it was, so that a program which reads the
 * result sees no change but the intended one.
 */
public final class Rewrite {
    private final String text;
    private final int start;
    private final StringBuilder result = new StringBuilder();
    private int copied;
    private long line = 1;
    private int lineStart;

    private Rewrite(Source source) {
        try (Reader in = new InputStreamReader(source.bytes().open(), UTF_8.newDecoder())) {
            text = in.readAllAsString();
        } catch (CharacterCodingException _) {
            throw new UnreadableException(
                    UnreadableException.Problem.NOT_TEXT, source, "only UTF-8 text can be rewritten; save it as UTF-8");
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + source.name(), e);
        }
        // The parsers' offsets do not count a byte-order mark.
        start = text.startsWith("\ufeff") ? 1 : 0;
        lineStart = start;
    }

    /** Sets the number at a JSON pointer of a JSON or YAML file. */
    public static byte[] number(Source source, String pointer, double value) {
        Rewrite rewrite = new Rewrite(source);
        Numeral numeral = rewrite.numerals(source).stream()
                .filter(candidate -> candidate.pointer().equals(pointer))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(source.name() + " has no number at " + pointer));
        int offset = Math.toIntExact(numeral.start());
        int from = Format.isYaml(source.name())
                ? rewrite.text.offsetByCodePoints(rewrite.start, offset)
                : rewrite.start + offset;
        if (value != numeral.value()) {
            rewrite.replace(from, numeral.spelling(), spell(value, numeral.spelling()));
        }
        return rewrite.finish();
    }

    /** Sets cells of one column, by {@linkplain Row#index row index}. Each must hold a number already. */
    public static byte[] cells(Table table, int column, Map<Integer, Double> values) {
        Rewrite rewrite = new Rewrite(table.source());
        table.forEach(row -> {
            Double value = values.get(row.index());
            if (value != null && value != row.number(column)) {
                rewrite.replaceCell(table.dialect(), row, column, value);
            }
        });
        return rewrite.finish();
    }

    /** Sets one cell to any text, quoted if it was or must be. A row too short to have the cell is lengthened. */
    public static byte[] cell(Table table, Row row, int column, String value) {
        Rewrite rewrite = new Rewrite(table.source());
        char separator = table.dialect().separator();
        int last = Math.min(column, row.width() - 1);
        int from = rewrite.fieldStart(separator, row, last);
        int to = rewrite.fieldEnd(separator, row.isQuoted(last), from);
        boolean quoted = row.isQuoted(column)
                || (column == 0 && value.startsWith("#"))
                || value.chars().anyMatch(c -> c == separator || c == '"' || c == '\r' || c == '\n');
        String spelled = quoted ? '"' + value.replace("\"", "\"\"") + '"' : value;
        if (last < column) {
            rewrite.replace(to, "", String.valueOf(separator).repeat(column - last) + spelled);
        } else {
            String field = rewrite.text.substring(from, to);
            // Padding stays, unless it would come before a new opening quote and make that quote part of the text.
            String old = quoted && !row.isQuoted(column) ? field : field.strip();
            rewrite.replace(from + field.indexOf(old), old, spelled);
        }
        return rewrite.finish();
    }

    /** Keeps the rows whose {@linkplain Row#index index} passes a test, with the header, titles and comments. */
    public static byte[] rows(Table table, IntPredicate keep) {
        Rewrite rewrite = new Rewrite(table.source());
        char separator = table.dialect().separator();
        table.forEach(row -> {
            if (!keep.test(row.index())) {
                int from = rewrite.startOf(row);
                int last = row.width() - 1;
                int to = rewrite.fieldEnd(separator, row.isQuoted(last), rewrite.fieldStart(separator, row, last));
                int lineEnd = rewrite.text.startsWith("\r\n", to) ? 2 : Math.min(1, rewrite.text.length() - to);
                rewrite.replace(from, rewrite.text.substring(from, to + lineEnd), "");
            }
        });
        return rewrite.finish();
    }

    /** Spells a value without an exponent, which not every reader takes, and keeps a decimal from becoming an integer. */
    public static String spell(double value, String old) {
        String plain = BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
        return old.contains(".") && !plain.contains(".") ? plain + ".0" : plain;
    }

    private List<Numeral> numerals(Source source) {
        try {
            return Numerals.in(source, new StringReader(text.substring(start)));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + source.name(), e);
        }
    }

    private void replaceCell(Dialect dialect, Row row, int column, double value) {
        if (Double.isNaN(row.number(column))) {
            throw new IllegalArgumentException("Cell " + (column + 1) + " on line " + row.line() + " is not a number");
        }
        int at = fieldStart(dialect.separator(), row, column);
        String old = row.text(column);
        String spelled = dialect.notation() == Notation.DECIMAL_COMMA
                ? spell(value, old.replace(',', '.')).replace('.', ',')
                : spell(value, old);
        boolean needsQuotes = spelled.indexOf(dialect.separator()) >= 0 && !row.isQuoted(column);
        replace(text.indexOf(old, at), old, needsQuotes ? '"' + spelled + '"' : spelled);
    }

    /** Rows must be asked for in the file's order. */
    private int startOf(Row row) {
        while (line < row.line()) {
            char passed = text.charAt(lineStart++);
            if (passed == '\n' || (passed == '\r' && !text.startsWith("\n", lineStart))) {
                line++;
            }
        }
        return lineStart;
    }

    private int fieldStart(char separator, Row row, int column) {
        int at = startOf(row);
        for (int passed = 0; passed < column; passed++) {
            at = fieldEnd(separator, row.isQuoted(passed), at) + 1;
        }
        return at;
    }

    private int fieldEnd(char separator, boolean quoted, int from) {
        int at = quoted ? afterQuoted(from) : from;
        while (at < text.length()
                && text.charAt(at) != separator
                && text.charAt(at) != '\r'
                && text.charAt(at) != '\n') {
            at++;
        }
        return at;
    }

    /** Just past the quoted field that starts at or after an offset. A doubled quote closes and at once reopens it. */
    private int afterQuoted(int from) {
        int at = text.indexOf('"', from);
        while (text.startsWith("\"", at)) {
            at = text.indexOf('"', at + 1) + 1;
        }
        return at;
    }

    private void replace(int from, String old, String spelled) {
        result.append(text, copied, from).append(spelled);
        copied = from + old.length();
    }

    private byte[] finish() {
        return result.append(text, copied, text.length()).toString().getBytes(UTF_8);
    }
}
