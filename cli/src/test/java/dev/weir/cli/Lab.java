package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.cli.output.Console;
import dev.weir.client.Event;
import dev.weir.client.Settings;
import dev.weir.client.Weir;
import dev.weir.content.FileTree;
import dev.weir.objects.Digest;
import dev.weir.objects.VersionId;
import dev.weir.objects.care.Health;
import dev.weir.objects.propagation.Progress;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/**
 * A project in a temporary folder, driven as a user would. Its steps have {@code $HOME} to themselves, outside the
 * project, where they can say that they ran and wait for the test.
 */
final class Lab {
    /** A command line's outcome. */
    record Result(int exit, String out, String err) {
        JsonNode json() {
            return new ObjectMapper().readTree(out);
        }

        /** Some fields of each item of a list, with spaces between them. */
        List<String> list(String key, String... fields) {
            assertThat(json().has(key)).as(out + err).isTrue();
            return json().get(key)
                    .valueStream()
                    .map(item -> Stream.of(fields)
                            .map(field -> item.required(field).asString("null"))
                            .collect(Collectors.joining(" ")))
                    .toList();
        }

        List<String> steps() {
            return list("steps", "step", "action");
        }
    }

    final Path root;
    final Path home;
    final Map<String, String> environment = new HashMap<>();

    Lab(Path folder, int targets) throws IOException {
        root = Files.createDirectories(folder.resolve("project")).toRealPath();
        home = Files.createDirectories(folder.resolve("home"));
        environment.putAll(Map.of("PATH", System.getenv("PATH"), "HOME", home.toString(), "WEIR_AUTHOR", "lab"));
        environment.put(
                "WEIR_SCRATCH",
                Files.createDirectories(folder.resolve("scratch")).toString());
        Weir.create(store().toString(), Settings.defaults().withTargets(targets))
                .close();
        ok("init");
    }

    Path store() {
        return root.resolve(".weir/store");
    }

    Result in(Path directory, String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Shell shell = new Shell(
                directory,
                environment,
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new Console(out, err, false, false));
        int exit = shell.run(List.of(arguments));
        return new Result(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    Result weir(String... arguments) {
        return in(root, "", arguments);
    }

    Result ok(String... arguments) {
        Result result = weir(arguments);
        assertThat(result.exit).as(result.out + result.err).isZero();
        return result;
    }

    /** Syncs, and gives each step's name and action. */
    List<String> sync() {
        return ok("sync", "--json").steps();
    }

    String cat(String reference) {
        return ok("cat", reference).out;
    }

    /** The name's version and state. */
    String status(String name) {
        return weir("status", name, "--json")
                .list("objects", "version", "state")
                .get(0);
    }

    /** The versions in a lineage, as {@code NAME@N}. */
    List<String> lineage(String reference, String direction) {
        return ok("lineage", reference, direction, "--json").list("nodes", "kind", "name", "version").stream()
                .filter(node -> !node.startsWith("run "))
                .map(node -> node.replaceFirst("^\\S+ (.*) ", "$1@"))
                .toList();
    }

    long commits() {
        try (Weir weir = Weir.open(root)) {
            return weir.latest().commit();
        }
    }

    Path file(String name) {
        return root.resolve(name);
    }

    Lab write(String name, String text) throws IOException {
        Files.createDirectories(file(name).getParent());
        Files.writeString(file(name), text);
        return this;
    }

    Lab edit(String name, String from, String to) throws IOException {
        assertThat(read(name)).contains(from);
        return write(name, read(name).replace(from, to));
    }

    String read(String name) throws IOException {
        return Files.readString(file(name));
    }

    /** What steps have appended to {@code $HOME/ran} since the last call. */
    List<String> ran() throws IOException {
        Path trace = home.resolve("ran");
        List<String> lines = Files.exists(trace) ? Files.readAllLines(trace) : List.of();
        Files.deleteIfExists(trace);
        return lines;
    }

    /** Runs a line of shell in the project, and gives what it printed. */
    String sh(String line) throws IOException, InterruptedException {
        Process process =
                builder(List.of("sh", "-ec", line)).redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        return printed;
    }

    /** Starts a command in a process of its own. */
    Process start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        return builder(command).start();
    }

    private ProcessBuilder builder(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(root.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder;
    }

    static Result finish(Process process) throws IOException, InterruptedException {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), out, err);
    }

    /** Verifies the store, and checks that the journal and the packs alone give the same history, and that every version in it reads back. */
    void checkStore() throws IOException {
        List<Event> history;
        try (Weir weir = Weir.open(root)) {
            history = weir.log(".", Integer.MAX_VALUE);
            assertThat(weir.care().verify(Progress.NONE)).matches(Health::isSound);
        }
        for (Path index : FileTree.children(store().resolve("index"))) {
            Files.delete(index);
        }
        try (Weir weir = Weir.open(root)) {
            assertThat(weir.log(".", Integer.MAX_VALUE)).isEqualTo(history);
            List<VersionId> erased = history.stream()
                    .filter(event -> event.type() == Event.Type.ERASED)
                    .map(event -> event.entry().id())
                    .toList();
            for (Event event : history.stream()
                    .filter(event -> !erased.contains(event.entry().id()))
                    .toList()) {
                assertThat(Digest.of(weir.read(event.entry()).readAllBytes()))
                        .isEqualTo(event.entry().content().digest());
            }
        }
    }
}
