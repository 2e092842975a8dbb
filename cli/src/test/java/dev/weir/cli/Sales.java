package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;

/** A small project whose rows can be traced: a command with declared rows, and then a join with an aggregate. */
final class Sales {
    static final String ROWS = "    rows: {raw.csv: {key: id}}\n";

    private Sales() {}

    static Lab setUp(Lab lab) throws IOException {
        lab.write("raw.csv", "id,color,amount\n1,blue,10\n2,red,20\n3,green,30\n4,dark blue,40\n5,red,\n")
                .write("tones.csv", "color,tone\nblue,cool\ngreen,cool\nred,warm\n")
                .write("clean.sh", "grep -v ',$'\n")
                .write("weir.yaml", """
                        params: {least: 5}
                        steps:
                          totals:
                            sql: |
                              SELECT tone, sum(amount) AS total FROM sales JOIN tones USING (color)
                              WHERE amount >= $least GROUP BY tone
                            inputs: [sales.csv, tones.csv]
                            outputs: [totals.csv]
                          clean:
                            run: sh clean.sh < raw.csv > sales.csv
                            code: [clean.sh]
                            inputs: [raw.csv]
                            outputs: [sales.csv]
                        """ + ROWS);
        assertThat(lab.sync()).containsExactly("clean ran", "totals ran");
        return lab;
    }

    /** Each hop of a trace, as its step, its certainty, the version that it leads to, and the rows there. */
    static List<String> hops(Lab.Result trace) {
        return trace.json()
                .required("hops")
                .valueStream()
                .map(hop ->
                        hop.get("step").asString() + " " + hop.get("certainty").asString() + " "
                                + hop.at("/to/name").asString() + "@" + hop.at("/to/version") + " "
                                + hop.at("/to/rows").findValuesAsString("row"))
                .toList();
    }
}
