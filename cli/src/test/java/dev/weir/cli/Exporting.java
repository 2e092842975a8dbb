package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Recording;
import dev.weir.client.Weir;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Projects that are hard to export, and the means to read a crate. */
abstract class Exporting extends InLab {
    static final List<String> ODD_NAMES = List.of("a b", "50% #1?", "\u00e9t\u00e9+[x]", "a%20b", "c:d&e");

    /** Makes {@code both.txt} from two versions of one name, through a foreach, a reused run and recorded work. */
    void tangle() throws IOException {
        lab.write("weir.yaml", """
                steps:
                  each:
                    foreach: in/{s}.txt
                    run: cp "in/$s.txt" "out/$s.txt"
                    outputs: ["out/{s}.txt"]
                  all: {run: cat out/* > all.txt, inputs: [out/], outputs: [all.txt]}
                  scale:
                    run: ./scale.sh "$factor" < all.txt > scaled.txt
                    code: [scale.sh]
                    tools: [echo scaler 1.2]
                    params: {factor: 3}
                    inputs: [all.txt]
                    outputs: [scaled.txt]
                """).write("scale.sh", "#!/bin/sh\necho $1; cat\n");
        Files.setPosixFilePermissions(lab.file("scale.sh"), PosixFilePermissions.fromString("rwxr-xr-x"));
        for (String name : ODD_NAMES) {
            lab.write("in/" + name + ".txt", name + "\n");
        }
        lab.sync();
        lab.write("in/a b.txt", "changed\n").sync();
        assertThat(lab.write("in/a b.txt", "a b\n").sync()).contains("scale reused");
        lab.ok("attr", "in/a b.txt", "lab notes=dry", "ph=7.10");
        try (Weir weir = Weir.open(lab.root);
                Recording run = weir.record("compare")) {
            OutputStream both = run.param("window size", 5).output("both.txt");
            run.input("scaled.txt@2").transferTo(both);
            run.input("scaled.txt@3").transferTo(both);
            run.commit();
        }
        lab.ok("run", "-i", "both.txt", "-o", "last.txt", "--", "wc -l < both.txt > last.txt");
    }

    /** Leaves {@code fit.json} deferred. */
    void defer() throws IOException {
        lab.write("in.json", "{\"a\": 10.0}\n")
                .write("fit.awk", "{ printf \"{\\\"y\\\": %.6f}\\n\", 2 * $2 }")
                .write("weir.yaml", """
                        steps:
                          fit: {run: awk -f fit.awk in.json > fit.json, code: [fit.awk], inputs: [in.json], outputs: [fit.json]}
                        decide:
                          - cost: 10m
                            audit: 0%
                            metrics:
                              y: {file: fit.json, path: /y, tolerance: 0.5}
                            factors:
                              in.json: {uncertainty: {/a: 0.1}}
                        """)
                .sync();
        lab.ok("calibrate", "--budget", "16");
        assertThat(lab.write("in.json", "{\"a\": 10.01}\n").sync()).containsExactly("fit deferred");
    }

    Lab.Result export(String reference, String format, String... more) {
        return lab.weir(Stream.concat(Stream.of("export", reference, "--format", format), Stream.of(more))
                .toArray(String[]::new));
    }

    Lab.Result exported(String reference, String format, String... more) {
        Lab.Result result = export(reference, format, more);
        assertThat(result.exit()).as(result.err()).isZero();
        return result;
    }

    static JsonNode json(String text) {
        return new Lab.Result(0, text, "").json();
    }

    /** The entities of a crate's folder, by id. Two with one id fail. */
    Map<String, JsonNode> entities(String crate) throws IOException {
        return json(lab.read(crate + "/ro-crate-metadata.json"))
                .get("@graph")
                .valueStream()
                .collect(Collectors.toMap(entity -> entity.get("@id").asString(), entity -> entity));
    }
}
