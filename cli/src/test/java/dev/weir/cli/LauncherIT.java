package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
                .contains(
                        "Activation energy: 51.9 kJ/mol",
                        "Deferred: energy should move by",
                        "held ",
                        "café@1",
                        "locale POSIX")
                .doesNotContainIgnoringCase("warning");
        assertThat(lab.sh("find $HOME/.cache -name classes.aot -o -name sqlite"))
                .hasLineCount(2);
    }

    @Test
    void theCheckoutsLauncherRunsWithoutACache() throws Exception {
        lab.write(".weirignore", "*.tmp\n[\n").write("d/a.tmp", "").write("d/b", "text".repeat(1000));

        assertThat(lab.sh("XDG_CACHE_HOME=/dev/null \"$CHECKOUT/bin/weir\" put d"))
                .isEqualTo("stored  d/b@1\n");
    }

    @Test
    void aTerminalShowsABarWhileAStepRuns() throws Exception {
        lab.write(
                "weir.yaml",
                "steps: {slow: {run: 'until grep -q Steps $HOME/screen; do sleep 0.1; done; touch a', outputs: [a], resources: {time: 30s}}}");

        lab.sh("WEIR_JAVA_OPTIONS=-Dweir.terminal.err=true \"$CHECKOUT/bin/weir\" sync 2> $HOME/screen");

        assertThat(Files.readString(lab.home.resolve("screen")))
                .contains("0/1", "slow")
                .endsWith("\r\033[K");
    }

    @Test
    void thePackagedUiServesItsPagesAndLibraries() throws Exception {
        lab.write("a", "1").ok("put", "a");
        ProcessBuilder builder =
                new ProcessBuilder(CHECKOUT.resolve("bin/weir").toString(), "ui").directory(lab.root.toFile());
        builder.environment().putAll(lab.environment);
        Process ui = builder.start();
        try {
            String link = ui.inputReader(UTF_8).readLine();
            for (String path :
                    List.of("/lineage?ref=a", "/assets/weir.css", "/webjars/uplot/1.6.30/dist/uPlot.iife.min.js")) {
                URLConnection page = URI.create(link).resolve(path).toURL().openConnection();
                page.setRequestProperty("Authorization", "Bearer " + link.replaceFirst(".*token=", ""));

                assertThat(page.getInputStream()).as(path).isNotEmpty();
            }
        } finally {
            ui.destroy();
            ui.waitFor();
        }
    }
}
