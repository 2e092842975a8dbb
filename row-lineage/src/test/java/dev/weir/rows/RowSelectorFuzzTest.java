package dev.weir.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.sun.management.ThreadMXBean;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RowSelectorFuzzTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final Table TABLE =
            Table.of(Source.of("t.csv", "Year,Mean,Site\n1980,1e300,007\n1981,-0.5,\n1981,12345678901234567890,a=b\n"));

    @Provide
    Arbitrary<List<String>> terms() {
        Arbitrary<String> noise = Arbitraries.strings().all().ofMaxLength(4);
        Arbitrary<String> words = Arbitraries.of(
                "Year", "=", " ", "1981", "0", "-", "+", ".", "e", "e999", "e-9999", "9".repeat(400), "\u0661");
        Arbitrary<String> rest = Arbitraries.oneOf(words, words, words, noise)
                .list()
                .ofMaxSize(5)
                .map(parts -> String.join("", parts));
        return Combinators.combine(Arbitraries.of("Year=", "mean=", " Site = ", ""), rest)
                .as(String::concat)
                .list()
                .ofMaxSize(3);
    }

    @Property(seed = "1")
    void termsPickARowOrAreRefusedWithinCaps(@ForAll("terms") List<String> terms) {
        long allocated = assertTimeoutPreemptively(Duration.ofSeconds(30), () -> {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            try {
                RowSelector.parse(terms).one(TABLE);
            } catch (LineageException refusal) {
                assertThat(refusal.getMessage()).isNotBlank();
            }
            return THREADS.getCurrentThreadAllocatedBytes() - before;
        });

        assertThat(allocated).isLessThan(128 << 20);
    }
}
