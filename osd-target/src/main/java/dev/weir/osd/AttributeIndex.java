package dev.weir.osd;

import dev.weir.objects.Attributes;
import dev.weir.objects.Change;
import dev.weir.objects.Decoder;
import dev.weir.objects.Digest;
import dev.weir.objects.Encoder;
import dev.weir.objects.Run;
import dev.weir.objects.Value;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.objects.search.Condition;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Fields;
import dev.weir.sqlite.Scan;
import dev.weir.sqlite.Table;
import dev.weir.sqlite.Tuple;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The extended attributes of one target's objects. A version's record holds {@code generated-by} and {@code used}, and
 * its number gives {@code previous-version} and {@code next-version}.
 */
final class AttributeIndex {

    /** An attribute as it was set on one version; a null value unsets it. */
    private record Setting(
            int version,
            boolean inherited,
            String key,
            @Nullable Value value) {}

    private final Table versions;
    private final Table runs;
    /** A run's key: its id. */
    private final Table results;
    /** A version and its user. */
    private final Table usedBy;
    /** Object and a count: setting. */
    private final Table settings;
    /** Key, the value's search hash, object and value. */
    private final Table everSet;

    AttributeIndex(Database database) {
        versions = database.table('v');
        runs = database.table('r');
        results = database.table('k');
        usedBy = database.table('u');
        settings = database.table('a');
        everSet = database.table('A');
    }

    void add(Version version) {
        versions.put(new Tuple().add(version.id()), new Tuple().end(Encoder.encode(version)));
    }

    void add(Run run) {
        runs.put(new Tuple().add(run.id()), new Tuple().end(Encoder.encode(run)));
    }

    void add(Change.Annotated change) {
        UUID object = change.version().object();
        Tuple setting = new Tuple()
                .add(change.version().number())
                .add(change.inherited())
                .add(change.key());
        settings.append(new Tuple().add(object), withValue(setting, change.value()));
        if (change.value() != null) {
            everSet.add(withValue(
                    new Tuple()
                            .add(change.key())
                            .add(change.value().searchHash())
                            .add(object),
                    change.value()));
        }
    }

    /** The latest run of a key is the one to reuse, since a forced run corrects the one before it. */
    void addResult(Run run) {
        results.put(new Tuple().add(run.key()), new Tuple().add(run.id()));
    }

    void addUse(VersionId used, VersionId user) {
        usedBy.add(new Tuple().add(used).add(user));
    }

    List<Version> versions(Shard.Span span) {
        return versions.under(new Tuple().add(span.object()))
                .from(new Tuple().add(new VersionId(span.object(), Math.max(0, span.first()))))
                .through(new Tuple().add(new VersionId(span.object(), Math.max(0, span.last()))))
                .skipping(Integer.BYTES)
                .backwards()
                .list(row -> Decoder.version(row.rest()));
    }

    Optional<Run> run(UUID id) {
        return runs.get(new Tuple().add(id)).map(row -> Decoder.run(row.rest()));
    }

    Optional<UUID> result(Digest key) {
        return results.get(new Tuple().add(key)).map(Fields::id);
    }

    List<VersionId> usedBy(VersionId id) {
        return usedBy.under(new Tuple().add(id)).list(Fields::version);
    }

    /** The objects of which some version has passed a test. */
    Set<UUID> everPassing(Condition condition) {
        Set<UUID> objects = new HashSet<>();
        Tuple key = new Tuple().add(condition.key());
        Scan rows = condition.operator() == Condition.Operator.IS
                ? everSet.under(key.add(condition.value().searchHash()))
                : everSet.under(key).skipping(Long.BYTES);
        rows.forEach(row -> {
            UUID object = row.id();
            if (condition.test(value(row))) {
                objects.add(object);
            }
        });
        return objects;
    }

    /** A setting on a nearer version overrides one that is inherited, and a later setting an earlier one. */
    Attributes attributes(VersionId id) {
        List<Setting> all = settings.appended(new Tuple().add(id.object()))
                .list(row -> new Setting((int) row.number(), row.flag(), row.text(), value(row)));
        all.sort(Comparator.comparingInt(Setting::version));
        Map<String, Value> values = new HashMap<>();
        for (Setting setting : all) {
            if (setting.version == id.number() || (setting.inherited && setting.version < id.number())) {
                values.compute(setting.key, (key, earlier) -> setting.value);
            }
        }
        return new Attributes(values);
    }

    private static Tuple withValue(Tuple row, @Nullable Value value) {
        return value == null ? row : row.add(value.type().name()).add(value.text());
    }

    private static @Nullable Value value(Fields row) {
        return row.hasMore() ? new Value(Value.Type.valueOf(row.text()), row.text()) : null;
    }
}
