package dev.weir.objects;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ManifestTest {
    @Test
    void aValueCannotPassItselfOffAsAnotherLine() {
        Manifest two = new Manifest().add("command", "a").add("env X", "b");
        Manifest one = new Manifest().add("command", "a\nenv X: b");

        assertThat(one.content()).isNotEqualTo(two.content());
    }

    @Test
    void namesTheLinesThatDiffer() {
        Manifest before =
                new Manifest().add("command", "a").add("tool x: y", "1").add("code gone.py", "f");
        Manifest after = new Manifest().add("command", "a").add("tool x: y", "2");

        assertThat(after.differencesFrom(new String(before.bytes(), UTF_8)))
                .containsExactly("tool x: y", "code gone.py");
    }

    @Property(seed = "6", tries = 200)
    void anyLabelAndValueReadBack(@ForAll("texts") String label, @ForAll("texts") String value) {
        assertThat(Manifest.parse(new String(new Manifest().add(label, value).bytes(), UTF_8)))
                .isEqualTo(Map.of(label, value));
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.strings().withChars("n: \\\n\r$").ofMaxLength(6);
    }
}
