package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeForeachTest {
    @Test
    void oneFileAddedToTenThousandCostsOneRunAndLittleSpace(@TempDir Path folder) throws IOException {
        Lab lab = new Lab(folder, 1);
        lab.write("weir.yaml", """
                steps:
                  each: {foreach: 'in/{s}', run: 'echo $s > out/$s', outputs: ['out/{s}']}
                  all: {run: 'ls out | grep -c . > all', inputs: [out/], outputs: [all]}
                """);
        for (int i = 0; i < 10_000; i++) {
            lab.write("in/" + i, "");
        }
        assertThat(lab.sync()).hasSize(10_001);
        long journal = Files.size(lab.store().resolve("journal"));

        assertThat(lab.write("in/new", "").sync()).containsExactly("each ran", "all ran");

        assertThat(lab.read("all")).isEqualTo("10001\n");
        assertThat(Files.size(lab.store().resolve("journal")) - journal).isLessThan(4096);
        assertThat(lab.lineage("in/77", "--down")).containsOnly("in/77@1", "out/77@1", "all@1", "all@2");
    }
}
