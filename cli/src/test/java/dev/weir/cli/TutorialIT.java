package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the tutorial: saves each file that it names, runs each block of shell, and looks for what it shows of the output. */
class TutorialIT {
    private static final Pattern BLOCK = Pattern.compile("(?ms)(?:^`([\\w.]+)`:\\n\\n)?^```(\\w+)\\n(.*?)^```$");

    @Test
    void itGoesAsItSays(@TempDir Path folder) throws Exception {
        Lab lab = Launcher.onPath(folder);
        String printed = "";
        int shown = 0;
        for (MatchResult block : BLOCK.matcher(Files.readString(Path.of("../docs/tutorial.md")))
                .results()
                .toList()) {
            if (block.group(1) != null) {
                lab.write(block.group(1), block.group(3));
            } else if (block.group(2).equals("sh")) {
                printed = lab.sh(block.group(3));
            } else {
                assertThat(printed.replaceAll(" +", " "))
                        .contains(block.group(3).replaceAll(" +", " ").lines().toList());
                shown++;
            }
        }
        assertThat(shown).isEqualTo(5);
    }
}
