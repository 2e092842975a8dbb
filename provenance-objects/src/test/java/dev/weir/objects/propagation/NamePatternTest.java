package dev.weir.objects.propagation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.objects.Name;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamePatternTest {
    @Test
    void aVariableStopsAtASlashAndHasOneValue() {
        NamePattern pattern = NamePattern.parse("runs/{run}/{run}-{lane}.fq");

        assertThat(pattern.bind(Name.of("runs/a/a-1.fq"))).contains(Map.of("run", "a", "lane", "1"));
        assertThat(pattern.bind(Name.of("runs/a/b-1.fq"))).isEmpty();
        assertThat(pattern.bind(Name.of("runs/a/b/a-1.fq"))).isEmpty();
    }

    @Property(seed = "2", tries = 300)
    void aMatchFillsBackToItsNameAndOverlapsItsPattern(@ForAll("values") String value) {
        NamePattern pattern = NamePattern.parse("in/x{sample}.txt");
        Name name = Name.of("in/x" + value + ".txt");

        assertThat(pattern.fill(pattern.bind(name).orElseThrow()).base()).isEqualTo(name);
        assertThat(pattern.overlaps(NamePattern.literal(name, false))).isTrue();
    }

    @Provide
    Arbitrary<String> values() {
        return Arbitraries.strings().withChars("a.$\\{}*( é").ofMinLength(1).ofMaxLength(8);
    }

    @ParameterizedTest
    @CsvSource({"a/{x}.csv,a/{y}.csv,true", "a/{x}.csv,a/{x}.txt,false", "a/,a/{x}.csv,true", "a/p{x},a/q{x},false"})
    void patternsOverlapWhenOneNameCanFitBoth(String one, String other, boolean overlap) {
        assertThat(NamePattern.parse(one).overlaps(NamePattern.parse(other))).isEqualTo(overlap);
    }
}
