package dev.weir.rows.sql;

import dev.weir.tables.Row;
import dev.weir.tables.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one column's cells hold. */
final class ColumnSurvey {
    private CellType type = CellType.NONE;
    private long numbers;
    private long words;
    private @Nullable Row firstWithWord;

    /** One for each column, with those beyond the header that have a value. */
    static List<ColumnSurvey> of(Table table) {
        List<ColumnSurvey> surveys = new ArrayList<>();
        table.columns().forEach(_ -> surveys.add(new ColumnSurvey()));
        table.forEach(row -> {
            for (int column = 0; column < row.width(); column++) {
                if (!row.isMissing(column)) {
                    while (surveys.size() <= column) {
                        surveys.add(new ColumnSurvey());
                    }
                    surveys.get(column).see(row, column);
                }
            }
        });
        return surveys;
    }

    CellType type() {
        return type;
    }

    /** The first row with a word in this column, if most of its cells are numbers. */
    Optional<Row> strayWord() {
        return Optional.ofNullable(numbers > words ? firstWithWord : null);
    }

    private void see(Row row, int column) {
        boolean isNumber = !Double.isNaN(row.number(column));
        if (isNumber) {
            numbers++;
        } else if (words++ == 0) {
            firstWithWord = row;
        }
        if (type != CellType.TEXT) {
            type = type.with(CellType.of(row.text(column), isNumber));
        }
    }
}
