package dev.weir.osd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.content.FileTree;
import dev.weir.objects.Change;
import dev.weir.objects.Value;
import dev.weir.objects.VersionId;
import dev.weir.sqlite.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class AttributeIndexTest {
    private static final UUID OBJECT = new UUID(1, 1);
    private static final int VERSIONS = 5;

    @Provide
    Arbitrary<List<Change.Annotated>> settings() {
        return Combinators.combine(
                        Arbitraries.integers().between(1, VERSIONS),
                        Arbitraries.of("a", "ab", "b"),
                        Arbitraries.of("1", "2", "x").map(Value::parse).injectNull(0.25),
                        Arbitraries.of(true, false))
                .as((version, key, value, inherited) ->
                        new Change.Annotated(new VersionId(OBJECT, version), key, value, inherited))
                .list()
                .ofMaxSize(25);
    }

    @Property(tries = 60, seed = "1")
    void aVersionHasWhatItsSettingsGiveInTheOrderOfVersionsAndThenOfTime(
            @ForAll("settings") List<Change.Annotated> settings) throws IOException {
        Path folder = Files.createTempDirectory("weir-attributes");
        try (Database database = Database.open(folder.resolve("index.db"), 1)) {
            AttributeIndex index = new AttributeIndex(database);
            database.transaction(() -> settings.forEach(index::add));
            for (int number = 1; number <= VERSIONS + 1; number++) {
                assertThat(index.attributes(new VersionId(OBJECT, number)).values())
                        .isEqualTo(replayed(settings, number));
            }
        } finally {
            FileTree.delete(folder);
        }
    }

    private static Map<String, Value> replayed(List<Change.Annotated> settings, int number) {
        Map<String, Value> values = new HashMap<>();
        settings.stream()
                .filter(setting -> setting.version().number() == number
                        || (setting.inherited() && setting.version().number() < number))
                .sorted(Comparator.comparingInt(setting -> setting.version().number()))
                .forEach(setting -> values.compute(setting.key(), (_, _) -> setting.value()));
        return values;
    }
}
