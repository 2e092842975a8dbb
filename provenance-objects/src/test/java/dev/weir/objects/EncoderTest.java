package dev.weir.objects;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncoderTest {
    private static final Content CONTENT = Content.of("abc".getBytes(UTF_8), Content.Mode.EXECUTABLE);
    private static final Entry ENTRY =
            new Entry(Name.of("a/é"), new VersionId(new UUID(-1, 2), 3), Kind.DERIVED, CONTENT);

    @Test
    void contentIsNamedAsSha256sumNamesIt() {
        assertThat(CONTENT.digest()).hasToString("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }

    @Test
    void everyKindOfChangeSurvivesEncoding() {
        JobId job = new JobId("count", Map.of("sample", "s1"));
        FolderPin folder = new FolderPin(Name.of("a"), CONTENT.digest(), 4, List.of(ENTRY), List.of(Name.of("a/gone")));
        Execution execution =
                new Execution("host", "/bin/wc", Instant.ofEpochMilli(5), Duration.ofMillis(6), -1, CONTENT, "no");
        Commit commit = new Commit(
                new Commit.Header(7, Instant.ofEpochMilli(8), "author", "message"),
                List.of(new UUID(9, 10)),
                List.of(
                        new Version(ENTRY, 7, new UUID(11, 12), List.of(folder), "note", CONTENT),
                        new Change.Settled(ENTRY, Hold.Outcome.REJECTED),
                        new Ruling(
                                "fit",
                                Ruling.Outcome.AUDITED,
                                7,
                                Duration.ofMinutes(10),
                                CONTENT.digest(),
                                Digest.of(new byte[0]),
                                CONTENT),
                        new Run(
                                new UUID(11, 12),
                                job,
                                ENTRY,
                                CONTENT.digest(),
                                6,
                                7,
                                Run.Outcome.FAILED,
                                "reason",
                                Map.of("k", "010"),
                                List.of(ENTRY, folder),
                                List.of(ENTRY.name()),
                                List.of(ENTRY),
                                execution),
                        new Change.Removed(ENTRY),
                        new Change.Moved(ENTRY, Name.of("b")),
                        new Change.Retired(job),
                        new Change.Tagged("paper", 3L),
                        new Change.Tagged("old", null),
                        new Change.Annotated(ENTRY.id(), "k", Value.parse("1.50"), true),
                        new Change.Annotated(ENTRY.id(), "k", null, false),
                        new Change.Tracked(Name.ROOT, true)),
                new UUID(11, 12));

        assertThat(Decoder.commit(Encoder.encode(commit))).isEqualTo(commit);
    }

    @Test
    void theDecidersRecordsSurviveEncoding() {
        Map<String, Map<String, Double>> numbers = Map.of("slope", Map.of("shift", -1e-300, "spread", Double.NaN));
        Grounds grounds = new Grounds(
                "why",
                List.of("fit"),
                numbers,
                Map.of("slope", List.of(1.0, 2.0)),
                new Grounds.Lesson(Map.of("x", Map.of()), numbers, "u", 0.8),
                CONTENT);
        Anchor anchor = new Anchor(Map.of(ENTRY.name(), CONTENT), Map.of("k", "010"));

        assertThat(EvidenceCodec.grounds(EvidenceCodec.encode(grounds))).isEqualTo(grounds);
        assertThat(EvidenceCodec.anchor(EvidenceCodec.encode(anchor))).isEqualTo(anchor);
    }

    @Test
    void otherBytesAreReportedAsDamage() {
        assertThatThrownBy(() -> Decoder.version(new byte[] {1, 2, 3}))
                .isInstanceOfSatisfying(
                        WeirException.class, e -> assertThat(e.problem()).isEqualTo(WeirException.Problem.DAMAGED));
    }

    @ParameterizedTest
    @CsvSource({"21.5,NUMBER", "-1e-3,NUMBER", "007,TEXT", "true,BOOLEAN", "no,TEXT", "2031-12-24,DATE", "NaN,TEXT"})
    void anAttributeIsTypedByItsSpellingAndKeepsIt(String text, Value.Type type) {
        assertThat(Value.parse(text)).isEqualTo(new Value(type, text));
    }
}
