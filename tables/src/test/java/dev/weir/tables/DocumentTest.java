package dev.weir.tables;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentTest {
    @Test
    void findsJsonNumbersByPointer() {
        assertThat(json("\ufeff{\"fit\": {\"a/b\": 1.5, \"c\": [2, \"3\", NaN]}}")
                        .numbers())
                .containsExactly(entry("/fit/a~1b", 1.5), entry("/fit/c/0", 2.0), entry("/fit/c/2", Double.NaN));
    }

    @Test
    void findsYamlNumbersButNotTextThatLooksLikeThem() {
        assertThat(yaml("a: &x 1e3\nb: ['2', !!str 3, 0x10, -.inf, *x]\nc: no\n")
                        .numbers())
                .containsExactly(entry("/a", 1000.0), entry("/b/2", 16.0), entry("/b/3", Double.NEGATIVE_INFINITY));
    }

    @Property(seed = "5", tries = 60)
    void newValuesAreNoOtherDifference(@ForAll double x, @ForAll int n, @ForAll @IntRange(max = 5000) int padding) {
        String text = "{\"s\": \"" + "\ud83d\ude00".repeat(padding) + "\", \"x\": %s, \"y\": [%s]}";

        assertThat(json(text.formatted(0.125, 7)).differsBeyondNumbers(json(text.formatted(x, n))))
                .isFalse();
        assertThat(yaml(text.formatted(0.125, 7)).differsBeyondNumbers(yaml(text.formatted(x, n))))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"a\": 1.0, \"b\": \"x\"}",
                "{\"a\": 2, \"b\": \"y\"}",
                "{\"a\": 2,  \"b\": \"x\"}",
                "{\"c\": 2, \"b\": \"x\"}",
                "{\"a\": NaN, \"b\": \"x\"}",
                "\ufeff{\"a\": 2, \"b\": \"x\"}"
            })
    void anythingElseIsADifference(String text) {
        String original = "{\"a\": 1, \"b\": \"x\"}";

        assertThat(json(original).differsBeyondNumbers(json(text))).isTrue();
        assertThat(yaml(original).differsBeyondNumbers(yaml(text))).isTrue();
    }

    @Test
    void namesTheLineOfWhatItCannotRead() {
        assertThatThrownBy(() -> json("{\n\"a\": }")).hasMessageStartingWith("d.json, line 2: not valid JSON");
        assertThatThrownBy(() -> json("{\"a\": 1, \"a\": 2}")).hasMessageContaining("Duplicate Object property \"a\"");
        assertThatThrownBy(() -> json("{}\n{}")).hasMessageContaining("line 2: there is more than one");
        assertThatThrownBy(() -> yaml("a: 1\n b: 2")).hasMessageStartingWith("d.yaml, line 2: not valid YAML");
        assertThatThrownBy(() -> yaml("a: 1\na: 2")).hasMessageContaining("line 2: the key a appears twice");
        assertThatThrownBy(() -> yaml("a: 1\n---\na: 2")).hasMessageContaining("line 2: a second YAML document");
    }

    @ParameterizedTest
    @ValueSource(strings = {"d.json", "d.yml"})
    void refusesOtherEncodings(String name) {
        assertThatThrownBy(() -> Document.of(Source.of(name, "{\"\u00b5m\": 1}".getBytes(ISO_8859_1))))
                .isInstanceOf(UnreadableException.class)
                .hasMessageContaining("not UTF-8");
    }

    private static Document json(String text) {
        return Document.of(Source.of("d.json", text));
    }

    private static Document yaml(String text) {
        return Document.of(Source.of("d.yaml", text));
    }
}
