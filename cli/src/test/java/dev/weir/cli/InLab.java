package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Gives each test a project, with one target and with three, and checks its whole store afterwards. */
@ParameterizedClass(name = "{0} targets")
@ValueSource(ints = {1, 3})
abstract class InLab {
    /** {@code clean} drops comment lines, and {@code count} counts what is left. */
    static final String CHAIN = """
            steps:
              clean:
                run: sh clean.sh < raw.txt > clean.txt
                code: [clean.sh]
                inputs: [raw.txt]
                outputs: [clean.txt]
              count:
                run: grep -c . clean.txt > count.txt
                inputs: [clean.txt]
                outputs: [count.txt]
            """;

    static final String FOREACH = """
            steps:
              each:
                foreach: in/{s}.txt
                run: echo "$s" >> $HOME/ran; { echo "$s"; cat "in/$s.txt"; } > "out/$s.txt"
                outputs: ["out/{s}.txt"]
              all:
                run: cat /dev/null $(find out -type f | sort) > all.txt
                inputs: [out/]
                outputs: [all.txt]
            """;

    @Parameter
    int targets;

    @TempDir
    Path folder;

    Lab lab;

    @BeforeEach
    void create() throws IOException {
        lab = new Lab(folder, targets);
    }

    @AfterEach
    void check() throws IOException {
        lab.checkStore();
    }

    /** Sets {@link #CHAIN} up, and syncs it. */
    void chain() throws IOException {
        lab.write("weir.yaml", CHAIN).write("clean.sh", "grep -v '^#'\n").write("raw.txt", "a\nb\n");
        assertThat(lab.sync()).containsExactly("clean ran", "count ran");
    }
}
