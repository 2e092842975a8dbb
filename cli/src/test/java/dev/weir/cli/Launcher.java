package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.weir.content.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The checkout's scripts, run in a lab. */
final class Launcher {
    private static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();

    private Launcher() {}

    /** {@code script} is a path in the checkout. Labs share the caches of classes, which take seconds to make. */
    static ProcessBuilder of(Lab lab, String script, String... arguments) {
        List<String> words = new ArrayList<>(List.of(CHECKOUT.resolve(script).toString()));
        words.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(words).directory(lab.root.toFile());
        Map<String, String> variables = builder.environment();
        variables.keySet().retainAll(Set.of("ZOOKEEPER_CLASSPATH"));
        variables.putAll(lab.environment);
        variables.put("JAVA_HOME", System.getProperty("java.home"));
        variables.put("XDG_CACHE_HOME", CHECKOUT.resolve("cli/target/cache").toString());
        variables.put("WEIR_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1");
        return builder;
    }

    static Lab.Result weir(Lab lab, String... arguments) throws IOException, InterruptedException {
        return Lab.finish(of(lab, "bin/weir", arguments).start());
    }

    static Lab.Result ok(Lab lab, String... arguments) throws IOException, InterruptedException {
        Lab.Result result = weir(lab, arguments);
        assertThat(result.exit()).as(result.out() + result.err()).isZero();
        return result;
    }

    /** An empty folder, as a reader of the manual has it: with Python, and with {@code weir} on the path. */
    static Lab onPath(Path folder) throws IOException, InterruptedException {
        Lab lab = new Lab(folder, 1);
        assumeTrue(
                System.getProperty("weir.python") != null
                        || lab.sh("python3 -c 'from statistics import linear_regression' 2>&1 || true")
                                .isEmpty(),
                "there is no Python 3.10");
        FileTree.delete(lab.file(".weir"));
        lab.environment.putAll(of(lab, "bin/weir").environment());
        lab.environment.merge("PATH", CHECKOUT.resolve("bin") + ":", (path, launcher) -> launcher + path);
        return lab;
    }
}
