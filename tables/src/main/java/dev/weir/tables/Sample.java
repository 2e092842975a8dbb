package dev.weir.tables;

import static java.util.Comparator.comparing;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.weir.tables.UnreadableException.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The start of a file as one separator splits it. The dialect and the header are inferred from this alone. */
final class Sample {
    /** On equal evidence the earlier wins: commas are common inside the cells of other dialects, and tabs are not. */
    private static final String SEPARATORS = "\t;|,";

    private static final int MAX_RECORDS = 1000;
    private static final int MAX_CELLS = 20_000;
    private static final int MIN_RECORDS = 20;
    /** Among this many numbers, one may be mistyped. */
    private static final int CELLS_A_SLIP = 50;

    private final Source source;
    private final char separator;
    private final List<Row> records = new ArrayList<>();
    private final List<Row> filled;
    private @Nullable UnreadableException failure;

    private Sample(Source source, char separator) {
        this.source = source;
        this.separator = separator;
        try (Records all = new Records(source, new Dialect(separator, Notation.DECIMAL_POINT, false), 1)) {
            int cells = 0;
            for (Row record = all.next(); record != null; record = all.next()) {
                records.add(record);
                cells += record.width();
                if (records.size() == MAX_RECORDS || (cells > MAX_CELLS && records.size() >= MIN_RECORDS)) {
                    break;
                }
            }
        } catch (UnreadableException e) {
            // The separator may be at fault, not the file. If it is chosen even so, reading the rows fails again.
            failure = e;
        }
        this.filled = records.stream().filter(Sample::isFilled).toList();
    }

    /** The sample that reads most like a table. A file that no separator splits is one column. */
    static Sample of(Source source) {
        List<Sample> samples = SEPARATORS
                .chars()
                .mapToObj(separator -> new Sample(source, (char) separator))
                .toList();
        return samples.stream()
                .filter(Sample::splitsRows)
                .max(comparing(Sample::hasFullHeader)
                        .thenComparingDouble(Sample::numbersPerRow)
                        .thenComparingDouble(Sample::shareSplit))
                .orElseGet(() -> oneColumn(samples));
    }

    private static Sample oneColumn(List<Sample> samples) {
        for (Sample sample : samples) {
            if (sample.failure != null) {
                throw sample.failure;
            }
        }
        return samples.get(SEPARATORS.indexOf(','));
    }

    static boolean isFilled(Row record) {
        return record.span() > 0 && !record.isPlainlyComment();
    }

    static boolean isNumber(String cell) {
        return Notation.DECIMAL_POINT.reads(cell) || Notation.DECIMAL_COMMA.reads(cell);
    }

    static boolean hasNumber(Row record) {
        return record.texts().stream().anyMatch(Sample::isNumber);
    }

    Source source() {
        return source;
    }

    char separator() {
        return separator;
    }

    List<Row> records() {
        return records;
    }

    /** The records that are neither empty nor comments. */
    List<Row> filled() {
        return filled;
    }

    /** The commonest value among the later records, which are past any title. */
    int usual(ToIntFunction<Row> measure) {
        return body().stream().map(measure::applyAsInt).collect(groupingBy(identity(), counting())).entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    Dialect dialect(long firstLine) {
        boolean paddedQuotes = filled.stream()
                .anyMatch(row -> IntStream.range(1, row.width())
                        .anyMatch(i -> !row.isQuoted(i)
                                && row.isPadded(i)
                                && row.text(i).startsWith("\"")));
        return new Dialect(separator, notation(firstLine), paddedQuotes);
    }

    private Notation notation(long firstLine) {
        int points = 0;
        int commas = 0;
        int doubtful = 0;
        UnreadableException doubt = null;
        for (Row row : filled) {
            for (String cell : row.line() < firstLine ? List.<String>of() : row.texts()) {
                boolean point = Notation.DECIMAL_POINT.reads(cell);
                boolean comma = Notation.DECIMAL_COMMA.reads(cell);
                points += point && !comma ? 1 : 0;
                commas += comma && !point ? 1 : 0;
                if (point && comma && cell.indexOf(separator == ';' ? '.' : ',') >= 0 && doubtful++ == 0) {
                    doubt = new UnreadableException(
                            Problem.AMBIGUOUS,
                            source,
                            row.line(),
                            cell
                                    + " may have a decimal mark or a thousands separator, and too few other numbers say which;"
                                    + " save the table with decimal points, commas between fields and no grouping");
                }
            }
        }
        // Between commas, 1,200 passes for twelve hundred, and a mistyped 1,20 must not make it a thousand times less.
        int lead = commas - points;
        if (doubt != null && separator == ',' && lead > 0 && lead < doubtful && lead <= 1 + doubtful / CELLS_A_SLIP) {
            throw doubt;
        }
        if (points != commas) {
            return points > commas ? Notation.DECIMAL_POINT : Notation.DECIMAL_COMMA;
        }
        // Spreadsheets separate with semicolons exactly where the comma is the decimal mark.
        if (doubt != null && separator != ',') {
            throw doubt;
        }
        return separator == ';' ? Notation.DECIMAL_COMMA : Notation.DECIMAL_POINT;
    }

    private List<Row> body() {
        return filled.subList(filled.size() / 2, filled.size());
    }

    private boolean splitsRows() {
        return usual(Row::width) > 1;
    }

    private boolean hasFullHeader() {
        int width = usual(Row::width);
        return filled.stream().filter(row -> row.width() == width).limit(1).noneMatch(Sample::hasNumber);
    }

    private double numbersPerRow() {
        Stream<String> cells = body().stream().flatMap(row -> row.texts().stream());
        return cells.filter(Sample::isNumber).count() / (double) body().size();
    }

    private double shareSplit() {
        return filled.stream().filter(row -> row.width() > 1).count() / (double) filled.size();
    }
}
