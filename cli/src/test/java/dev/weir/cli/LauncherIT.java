package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code bin/weir} and the archive, as they are after {@code mvn package}. */
class LauncherIT {
    private static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();

    @TempDir
    Path folder;

    private Lab lab;

    @BeforeEach
    void create() throws IOException {
        lab = new Lab(folder, 1);
        lab.environment.put("JAVA_HOME", System.getProperty("java.home"));
        lab.environment.put("CHECKOUT", CHECKOUT.toString());
    }

    @Test
    void theArchiveRunsTheDemoFromAnywhereThroughALinkAndInAnyLocale() throws Exception {
        String printed = lab.sh("""
                mkdir "$HOME/my tools" $HOME/bin; cd "$HOME/my tools"
                tar -xzf "$CHECKOUT"/cli/target/weir-*.tar.gz
                ln -s "../my tools/$(ls)/bin/weir" $HOME/bin/weir
                cd $HOME; export PATH=$HOME/bin:$PATH LC_ALL=POSIX
                weir demo
                cd weir-demo; name=$(printf 'caf\\303\\251')
                weir run -o "$name" -- 'echo locale $LC_ALL > '"$name"
                weir cat "$name"
                """);

        assertThat(printed)
                .contains("Activation energy: 51.9 kJ/mol", "café@1", "locale POSIX")
                .doesNotContainIgnoringCase("warning");
        assertThat(lab.sh("find $HOME/.cache -name classes.jsa -o -name sqlite"))
                .hasLineCount(2);
    }

    @Test
    void theCheckoutsLauncherRunsWithoutACache() throws Exception {
        lab.write(".weirignore", "*.tmp\n[\n").write("d/a.tmp", "").write("d/b", "text".repeat(1000));

        assertThat(lab.sh("XDG_CACHE_HOME=/dev/null \"$CHECKOUT/bin/weir\" put d"))
                .isEqualTo("stored  d/b@1\n");
    }
}
