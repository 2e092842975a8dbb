package dev.weir.rows.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.rows.RowSelector;
import dev.weir.tables.Source;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class EditTest {
    private static final String TITLE = "\ufeffSurvey;;\r\n\r\nid;note;depth\r\n";
    private static final String FIRST = "1;\"two\r\nlines; \"\"x\"\"\";1,50\r\n";
    private static final String COMMENT = "# recalibrated\r\n";
    private static final String SECOND = "2; plain ;2,25\r\n";
    private static final String THIRD = "3;last;3,0";
    private static final String FILE = TITLE + FIRST + COMMENT + SECOND + THIRD;

    @Test
    void settingACellLeavesEveryOtherByte() {
        assertThat(apply(set("id=1", "depth", "9"), FILE)).isEqualTo(FILE.replace("1,50", "9"));
        assertThat(apply(set("id=2", "note", "new"), FILE)).isEqualTo(FILE.replace("plain", "new"));
        assertThat(apply(set("id=3", "depth", ""), FILE)).isEqualTo(FILE.replace("3,0", ""));
    }

    @Test
    void aCellIsQuotedIfItWasOrMustBe() {
        assertThat(apply(set("id=1", "note", "x"), FILE)).contains("\r\n1;\"x\";1,50\r\n");
        assertThat(apply(set("id=2", "note", "a;\"b\""), FILE)).contains("\r\n2;\"a;\"\"b\"\"\";2,25\r\n");
    }

    @Test
    void aShortRowIsLengthened() {
        assertThat(apply(set("a=1", "c", "9"), "a,b,c\n1\n2,3,4\n5,6,7\n")).isEqualTo("a,b,c\n1,,9\n2,3,4\n5,6,7\n");
    }

    @Test
    void rowsGoAndTheRestStays() {
        List<RowSelector> ends = List.of(RowSelector.parse("id=1"), RowSelector.parse("id=3"));
        assertThat(apply(new Edit.LeaveOut(ends), FILE)).isEqualTo(TITLE + COMMENT + SECOND);
        assertThat(apply(new Edit.KeepOnly(ends), FILE)).isEqualTo(TITLE + FIRST + COMMENT + THIRD);
    }

    @Property(tries = 200)
    void anyMixOfLineEndsStays(
            @ForAll @Size(min = 2, max = 12) List<@IntRange(max = 2) Integer> kinds,
            @ForAll @IntRange(max = 100) int pick) {
        List<String> ends = kinds.stream().map(List.of("\n", "\r\n", "\r")::get).toList();
        List<String> rows = IntStream.range(0, ends.size())
                .mapToObj(i -> i + ",\"two" + ends.reversed().get(i) + "lines\",v" + i + "." + ends.get(i))
                .toList();
        String file = "id,note,mark\n" + String.join("", rows);
        int id = pick % rows.size();

        assertThat(apply(set("id=" + id, "mark", "new"), file)).isEqualTo(file.replace("v" + id + ".", "new"));
        assertThat(apply(new Edit.KeepOnly(List.of(RowSelector.parse("id=" + id))), file))
                .isEqualTo("id,note,mark\n" + rows.get(id));
    }

    @Test
    void anEditThatWouldChangeNothingIsRefused() {
        assertThatThrownBy(() -> apply(new Edit.LeaveOut(List.of(RowSelector.parse("id=4"))), FILE))
                .hasMessage("no row of t.csv has id=4");
        assertThatThrownBy(() -> apply(set("id=1", "height", "1"), FILE)).hasMessageContaining("no column height");
    }

    private static Edit set(String row, String column, String value) {
        return new Edit.SetCell(RowSelector.parse(row), column, value);
    }

    private static String apply(Edit edit, String file) {
        return new String(edit.apply(Source.of("t.csv", file)), UTF_8);
    }
}
