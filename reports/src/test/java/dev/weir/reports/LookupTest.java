package dev.weir.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Revision;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.VersionId;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LookupTest {
    private final List<Entry> stored = IntStream.range(0, 3000)
            .mapToObj(i -> new Entry(
                    Name.of("out/" + i),
                    new VersionId(new UUID(0, i), 1),
                    Kind.DERIVED,
                    Content.of(new byte[0], Content.Mode.FILE)))
            .toList();
    private final List<Name> asked = new ArrayList<>();
    private final Lookup lookup = new Lookup((Revision) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {Revision.class}, (_, _, arguments) -> {
                Name name = (Name) arguments[0];
                asked.add(name);
                return stored.stream()
                        .filter(entry -> entry.name().isWithin(name))
                        .toList();
            }));

    @Test
    void aFewNamesAreFoundWithoutListingTheProject() {
        assertThat(lookup.find(Name.of("out/7"))).contains(stored.get(7));
        assertThat(lookup.find(Name.of("out"))).isEmpty();
        assertThat(asked).doesNotContain(Name.ROOT);
    }

    @Test
    void manyNamesTakeOneListingAndGetTheSameAnswers() {
        assertThat(stored).allMatch(lookup::isCurrent);
        assertThat(lookup.find(Name.of("out"))).isEmpty();
        assertThat(asked).containsOnlyOnce(Name.ROOT).endsWith(Name.ROOT);
    }
}
