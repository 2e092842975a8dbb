package dev.weir.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NameTest {
    @ParameterizedTest
    @CsvSource({"./a//b/,a/b", "a/./b,a/b", "'mesure n°1.csv','mesure n°1.csv'", "a..b,a..b"})
    void readsAPathAsPeopleTypeIt(String typed, String name) {
        assertThat(Name.of(typed)).hasToString(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/etc/passwd", "../a", "a/../../b", ".git/config", "a/.WEIR/x", "a\nb", "a\0b"})
    void refusesWhatCouldLeaveTheProjectOrBreakALine(String typed) {
        assertThatThrownBy(() -> Name.of(typed))
                .isInstanceOf(WeirException.class)
                .hasMessageContaining("cannot be a name");
    }

    @Test
    void aFolderHoldsNoSiblingThatStartsLikeIt() {
        NavigableMap<Name, Boolean> names = new TreeMap<>();
        Stream.of("raw", "raw.csv", "raw/a", "raw/b/c", "raw0", "raw-2/a")
                .forEach(name -> names.put(Name.of(name), true));

        assertThat(Name.of("raw").beneath(names).keySet()).containsExactly(Name.of("raw/a"), Name.of("raw/b/c"));
        assertThat(Name.of("raw-2/a").isWithin(Name.of("raw"))).isFalse();
    }

    @Property(seed = "1", tries = 500)
    void everyAcceptedNameStaysInsideItsFolder(@ForAll("paths") String typed) {
        try {
            assertThat(Name.of(typed).in(Path.of("/project")).normalize().startsWith("/project"))
                    .isTrue();
        } catch (WeirException refused) {
            assertThat(typed).matches("/.*|(.*/)?\\.\\.(/.*)?");
        }
    }

    @Provide
    Arbitrary<String> paths() {
        return Arbitraries.strings().withChars("a./").ofMaxLength(9);
    }
}
