package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.weir.client.Edit;
import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.content.ContentWriter;
import dev.weir.content.FileTree;
import dev.weir.content.Workers;
import dev.weir.objects.Attributes;
import dev.weir.objects.Content;
import dev.weir.objects.Name;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OddNamesTest {
    private static final String TABLE = IntStream.range(0, 12)
            .mapToObj(i -> (2000 + i) + "," + (370 + i) + ".5\n")
            .collect(Collectors.joining("", "Year,Mean\n", ""));

    @TempDir
    Path folder;

    private Lab lab;

    @BeforeEach
    void create() throws IOException {
        lab = new Lab(folder, 1);
    }

    /** Runs a command on operands that may start with a dash. */
    private Lab.Result on(String line, String... operands) {
        return lab.ok(Stream.of(line.split(" ", -1), new String[] {"--"}, operands)
                .flatMap(Stream::of)
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {" run #1: $HOME `id` $(x)", "-it's \"a\" \\ 100%s", "@café@2 e\u0301 测 😀", "*?[a] & b; ~!"})
    void everyCommandTakesTheName(String stem) throws Exception {
        String in = stem + ".csv";
        String out = in + " out";
        String moved = in + " d/" + in;
        lab.write(in, TABLE).ok("run", "-i", "./" + in, "-o", "./" + out, "--", "cp", "./" + in, "./" + out);
        lab.edit(in, "371.5", "371.6");
        assertThat(on("status", in).out()).contains("modified", in);
        on("sync", out);
        assertThat(lab.read(out)).contains("371.6");

        assertThat(on("cat", in + "@1").out()).isEqualTo(TABLE);
        for (String command : List.of("ls", "log", "show", "why", "diff", "lineage", "reproduce")) {
            assertThat(on(command, out).out() + on(command + " --json", out).json())
                    .as(command)
                    .contains(out);
        }
        Files.delete(lab.file(out));
        on("get", out);
        assertThat(lab.read(out)).contains("371.6");
        for (String line : List.of(
                "lineage --format dot",
                "lineage --format mermaid",
                "export --format prov-json",
                "export --format openlineage",
                "export --format ro-crate -o ../crate")) {
            on(line, out);
        }
        assertThat(on("blame", in).out()).contains("371.5", "371.6");
        assertThat(on("trace --row Year=2001", in).out()).contains(out);
        assertThat(lab.ok("whatif", "--set", "./" + in, "Year=2001", "Mean=371.7")
                        .out())
                .contains("371.7");
        on("attr", in, "k=1");
        assertThat(on("find", "k=1").out()).isEqualTo(in + "@2\n");

        for (String verdict : List.of("reject", "approve")) {
            assertThat(lab.edit(in, "375.5", "375500").weir("put", "--", in).exit())
                    .isEqualTo(Exit.HELD);
            on(verdict, in);
        }
        on("revert", in + "@1");
        assertThat(lab.read(out)).isEqualTo(TABLE);
        assertThat(on("purge --yes -m Asked", in + "@2").out()).contains(in + "@2");
        on("mv", in, moved);
        on("get -o ../copy", in + " d");
        assertThat(folder.resolve("copy").resolve(in)).hasContent(TABLE);
        on("rm --no-wait", moved);
        assertThat(lab.file(moved)).doesNotExist();
        lab.checkStore();
    }

    @ParameterizedTest
    @ValueSource(strings = {"it's #1: $HOME é", "-a \"b\" @2"})
    void theCommandsOnStepsTakeItToo(String name) throws Exception {
        lab.write(name + ".json", "{\"x\": 10}").write("weir.yaml", """
                steps:
                  'NAME': {run: 'cat ./*.json | tr -dc 0-9. > y', inputs: ['NAME.json'], outputs: [y]}
                  'NAME 2': {run: touch z, outputs: [z]}
                decide: {steps: ['NAME'], metrics: {y: {file: y, tolerance: 1}}, factors: {'NAME.json': {uncertainty: {x: 0.1}}}}
                """.replace("NAME", name.replace("'", "''")));
        lab.environment.put("LC_ALL", "C.UTF-8");
        Process watch = lab.start("watch", "--settle", "20", "--json");
        try {
            assertThat(new Lab.Result(
                                    0,
                                    Workers.start(watch.inputReader(UTF_8)::readLine)
                                            .get(1, TimeUnit.MINUTES),
                                    "")
                            .steps())
                    .contains(name + " ran");
        } finally {
            watch.destroy();
            watch.waitFor();
        }

        assertThat(on("calibrate", name).out()).contains(name + ".json");
        assertThat(on("sensitivity", name).out()).contains(name + ".json");
        on("supersede", name, name + " 2");
        assertThat(on("log", "step:" + name).out()).contains("superseded by step:" + name + " 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"it's $HOME #1", "-n"})
    void aSuggestedCommandCanBePasted(String name) throws Exception {
        String advice = lab.write(name, "kept").weir("status", "--", name).err();

        assertThat(lab.sh("cat " + advice.replaceFirst("(?s).*`weir put (.*)`.*", "$1")))
                .isEqualTo("kept");
    }

    @Test
    void aFileMayBeCalledLikeAVersionOfAnother() throws IOException {
        lab.write("a", "one\n").write("a@1", "other\n").ok("put", "a", "a@1");
        lab.write("a", "two\n").ok("put", "a");

        assertThat(List.of(lab.cat("a@1"), lab.cat("a@1@1"), lab.cat("a@01")))
                .containsExactly("other\n", "other\n", "one\n");
    }

    /** Installs the launcher beside a jar that only points to the classes under test. */
    private void installLauncher() throws IOException {
        java.util.jar.Manifest manifest = new java.util.jar.Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes()
                .putValue(
                        "Class-Path",
                        Stream.of(System.getProperty("java.class.path").split(":", -1))
                                .filter(entry -> !entry.isEmpty())
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(Collectors.joining(" ")));
        new JarOutputStream(
                        Files.newOutputStream(
                                Files.createDirectory(lab.home.resolve("lib")).resolve("weir.jar")),
                        manifest)
                .close();
        Files.copy(
                Path.of("../bin/weir"),
                Files.createDirectory(lab.home.resolve("bin")).resolve("weir"));
        lab.environment.putAll(Map.of("XDG_CACHE_HOME", "/dev/null", "JAVA_HOME", System.getProperty("java.home")));
    }

    @Test
    void theLauncherKeepsAccentsInAnyLocale() throws Exception {
        installLauncher();
        lab.write("mesures/İé.txt", "1");

        String printed = lab.sh("""
                LC_ALL=C sh "$HOME/bin/weir" put mesures
                LANG=tr_TR.ISO-8859-9 sh "$HOME/bin/weir" mv mesures/İé.txt ça.txt
                """);

        assertThat(printed).contains("mesures/İé.txt@1", "ça.txt");
        assertThat(lab.file("ça.txt")).hasContent("1");
    }

    @Test
    void javaInAnAsciiLocaleSaysWhatItNeeds() throws Exception {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "macOS names files in UTF-8 in every locale");
        lab.write("é", "").environment.put("LC_ALL", "C");

        assertThat(Lab.finish(lab.start("put", "é")).err()).contains("LC_ALL=C.UTF-8");
    }

    @Test
    void noNameLeavesTheProject() throws IOException {
        lab.write("a", "").ok("put", "a");

        for (String name :
                List.of("../x", "d/../../x", folder.resolve("x").toString(), ".git/hooks/x", ".weir/store/x")) {
            assertThat(List.of(
                            lab.weir("put", "a", "--as", name),
                            lab.weir("mv", "a", name),
                            lab.weir("run", "-o", name, "--", "true")))
                    .allMatch(result ->
                            result.exit() == Exit.USAGE && result.err().contains("cannot be a name"));
        }
        assertThat(folder.resolve("x")).doesNotExist();
    }

    @Test
    void nothingIsWrittenOrDeletedThroughALink() throws Exception {
        Path outside = Files.createDirectory(folder.resolve("outside"));
        lab.write("d/a", "stored").write("f", "stored").ok("put", "d", "f");
        lab.sh(
                "mv d/a f ../outside; rmdir d; ln -s ../outside d; ln -s ../outside/f f; mkdir ../to; ln -s ../outside ../to/d");
        lab.write("new", "new");

        for (String line : List.of(
                "put new --as d/b",
                "put new --as d/a",
                "get --force d/a",
                "get --force f",
                "get . --force -o ../to",
                "run -o d/made -- touch d/made",
                "rm d/a",
                "sync")) {
            assertThat(lab.weir(line.split(" ", -1)).err()).as(line).doesNotContain("fault in Weir");
            assertThat(FileTree.children(outside))
                    .as(line)
                    .containsOnly(outside.resolve("a"), outside.resolve("f"))
                    .allSatisfy(file -> assertThat(file).hasContent("stored"));
        }
    }

    @Test
    void aStoredLinkHasNothingStoredBeneathItAndABrokenOneStopsNoOtherFile() throws Exception {
        try (Weir weir = Weir.open(lab.root)) {
            Transaction links = weir.begin();
            Map.of("up", "..", "broken", "a\0b")
                    .forEach((name, target) -> links.add(new Edit.Put(
                            Name.of(name),
                            ContentWriter.store(links.content(), target.getBytes(UTF_8), Content.Mode.LINK),
                            Attributes.NONE)));
            links.commit("");

            assertThatThrownBy(() -> weir.put("up/x", new byte[1])).hasMessageContaining("symbolic link");
            links.add(new Edit.Put(
                    Name.of("long"),
                    ContentWriter.store(links.content(), new byte[4096], Content.Mode.LINK),
                    Attributes.NONE));
            assertThatThrownBy(() -> links.commit("")).hasMessageContaining("more than 4,095 bytes");
        }

        assertThat(lab.weir("sync").out()).contains("its target is not a path");
        assertThat(lab.file("up")).isSymbolicLink();
    }
}
