package dev.weir.server.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.objects.Value;
import dev.weir.objects.search.Query;
import dev.weir.versioning.Moment;
import dev.weir.versioning.Reference;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** What people type to name a version, a moment or a search. */
class ArgumentFuzzTest {
    @Provide
    Arbitrary<byte[]> references() {
        return Fuzz.text(
                List.of("raw/co2.csv@12", "step:fit@1", "./a@2@3"),
                "@",
                "@0",
                "@99999999999",
                "@-1",
                "/",
                "..",
                "/../",
                ".git",
                "\0",
                "\n",
                "é",
                "😀",
                "\u0661");
    }

    @Provide
    Arbitrary<byte[]> moments() {
        return Fuzz.text(
                List.of(
                        "#42",
                        "submitted",
                        "2031-12-24",
                        "2031/12/24 18:30",
                        "2031-12-24T18:30:05.123+01:00[Europe/Paris]"),
                "0000",
                "9999",
                "99999999999999999999",
                "02",
                "24",
                "31",
                "60",
                "T",
                "Z",
                "+18:00",
                "-19:00",
                "[",
                "[UTC]",
                ".",
                ":",
                "\n");
    }

    @Provide
    Arbitrary<byte[]> terms() {
        return Fuzz.text(
                List.of(
                        "kelvin>=290.5",
                        "day<2031-12-24",
                        "site~Loa",
                        "ok!=true",
                        "run-*.csv",
                        "since:2031-12-24",
                        "kind:source"),
                "=",
                "==",
                "=>",
                "<",
                "~",
                "!",
                ":",
                "*",
                " ",
                "1e999999999",
                "-1e-99999999999",
                "+999999999-12-31",
                "$1",
                "\\",
                "ß",
                "İ");
    }

    @Property(seed = "1")
    void aReferenceNamesSomethingInTheProjectOrIsRefused(@ForAll("references") byte[] text) throws Exception {
        Path root = Path.of("/project");
        Fuzz.survives(() -> assertThat(Reference.readings(new String(text, UTF_8)))
                .allMatch(reading -> reading.version() >= 0
                        && reading.name().in(root).normalize().startsWith(root)));
    }

    @Property(seed = "2")
    void aMomentIsReadOrRefused(@ForAll("moments") byte[] text) throws Exception {
        ZoneId zone = ZoneId.of("America/Sao_Paulo");
        Fuzz.survives(() -> Moment.parse(new String(text, UTF_8), zone));
        Fuzz.survives(() -> Moment.parseStart(new String(text, UTF_8), zone));
    }

    @Property(seed = "3")
    void aTermTestsAnyValueOrIsRefused(@ForAll("terms") byte[] text) throws Exception {
        Fuzz.survives(() -> Query.parse(List.of(new String(text, UTF_8)), false)
                .conditions()
                .forEach(condition -> Stream.of("290", "1e999999999", "2031-12-24", "true", "")
                        .map(Value::parse)
                        .forEach(condition::test)));
    }
}
