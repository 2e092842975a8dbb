package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HelpTest {
    @TempDir
    Path folder;

    @Test
    void everyCommandHasHelpWithExamplesAndIsInTheManual() throws IOException {
        Lab lab = new Lab(folder, 1);
        for (Verb verb : Verb.values()) {
            assertThat(lab.ok("--help").out()).contains("  " + verb + " ");
            assertThat(lab.ok(verb.toString(), "--help").out()).contains("Usage: weir " + verb, "Examples:");
            assertThat(Files.readString(Path.of("../docs/commands.md"))).contains("`" + verb);
        }
    }

    @Test
    void bashCompletesCommandsAndTheirOptions() throws Exception {
        Lab lab = new Lab(folder, 1);
        Assumptions.assumeFalse(lab.sh("command -v bash || true").isEmpty(), "needs bash");
        lab.write("complete.bash", lab.ok("completion").out() + """

                COMP_LINE="$*"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                _complete_weir 2>/dev/null
                echo "${COMPREPLY[@]}"
                """);

        assertThat(lab.sh("bash complete.bash weir lin")).isEqualTo("lineage\n");
        assertThat(lab.sh("bash complete.bash weir sync --dr")).isEqualTo("--dry-run\n");
    }
}
