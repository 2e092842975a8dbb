package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.engine.execution.Confinement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the README's commands in their order, but for the one that runs this test. */
class ReadmeIT {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```sh\\n(.*?)^```$");
    private static final String USUAL_SERVER = "127.0.0.1:7420";

    private final List<Process> servers = new ArrayList<>();
    private String address = USUAL_SERVER;

    @AfterEach
    void stop() throws InterruptedException {
        for (Process server : servers) {
            server.destroy();
            server.waitFor();
        }
    }

    @Test
    void eachCommandDoesWhatItSays(@TempDir Path folder) throws Exception {
        Lab lab = Launcher.onPath(folder);
        lab.write("co2.csv", "Year,Mean\n2022,418.5\n")
                .write("fit.py", "import shutil, sys\nshutil.copy(*sys.argv[1:])\n");
        lab.sh("mkdir ~/Downloads; sed s/418.5/418.6/ co2.csv > ~/Downloads/co2-corrected.csv");
        Map<String, String> printed = new HashMap<>();

        for (String line : BLOCK.matcher(Files.readString(Path.of("../README.md")))
                .results()
                .flatMap(block -> block.group(1).lines())
                .map(line -> line.replaceFirst(" +#.*", ""))
                .filter(line -> !line.equals("mvn verify"))
                .toList()) {
            printed.put(line, run(lab, line));
        }

        assertThat(printed.get("bin/weir demo")).contains("came out the same");
        assertThat(printed.get("weir sync")).contains("co2.csv@2", "fit.json@2");
        assertThat(printed.get("weir log fit.json")).contains("fit.json@1", "fit.json@2");
        assertThat(printed.get("weir why fit.json")).contains("co2.csv changed");
        assertThat(printed.get("weir diff co2.csv")).contains("418.5 → 418.6");
        assertThat(printed.get("weir cat fit.json@1")).contains("418.5");
        assertThat(printed.get("weir ui")).startsWith("http://127.0.0.1:");
        assertThat(lab.sh("weir token list; cat .weir/folder/store")).contains("ada", "steps", address);
    }

    /** The server gets a free port, since the usual one may be someone else's. */
    private String run(Lab lab, String line) throws IOException, InterruptedException {
        if (line.startsWith("weir serve")) {
            String announced =
                    start(lab, line + " --listen 127.0.0.1:0" + (Confinement.isPossible() ? "" : " --trust-steps"));
            address = announced.replaceFirst("Serving on (\\S+),.*", "$1");
            return announced;
        }
        return line.equals("weir ui")
                ? start(lab, line)
                : lab.sh(line.replace("bin/weir", "weir").replace(USUAL_SERVER, address));
    }

    private String start(Lab lab, String line) throws IOException {
        ProcessBuilder builder = Launcher.of(lab, "bin/weir").command("sh", "-c", "exec " + line);
        Process server = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        servers.add(server);
        return server.inputReader(UTF_8).readLine();
    }
}
