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

    private final Table versions;
    private final Table runs;
    /** A run's key: its id. */
    private final Table results;
    /** A version and its user. */
    private final Table usedBy;
    /** Object, key, whether later versions inherit it, and version: the value, or nothing if it was unset. */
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
        // The later setting on a version is the one that counts there.
        settings.remove(placeOf(change.version(), change.key(), false));
        settings.put(
                placeOf(change.version(), change.key(), change.inherited()), withValue(new Tuple(), change.value()));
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

    /** It steps from key to key, so a long history of settings costs nothing. */
    Attributes attributes(VersionId id) {
        Map<String, Value> values = new HashMap<>();
        for (String key = keyAfter(id, ""); key != null; key = keyAfter(id, key)) {
            Value value = value(id, key);
            if (value != null) {
                values.put(key, value);
            }
        }
        return new Attributes(values);
    }

    private @Nullable String keyAfter(VersionId id, String key) {
        return settings.under(new Tuple().add(id.object()))
                .from(placeOf(new VersionId(id.object(), Integer.MAX_VALUE), key, true))
                .first(Fields::text)
                .orElse(null);
    }

    /** What is set on this version alone, or else the nearest setting that it inherits. */
    @Nullable
    Value value(VersionId id, String key) {
        return settings.get(placeOf(id, key, false))
                .or(() -> settings.under(new Tuple().add(id.object()).add(key).add(true))
                        .through(placeOf(id, key, true))
                        .skipping(Long.BYTES)
                        .backwards()
                        .first(row -> row))
                .map(AttributeIndex::value)
                .orElse(null);
    }

    private static Tuple placeOf(VersionId id, String key, boolean inherited) {
        return new Tuple().add(id.object()).add(key).add(inherited).add(id.number());
    }

    private static Tuple withValue(Tuple row, @Nullable Value value) {
        return value == null ? row : row.add(value.type().name()).add(value.text());
    }

    private static @Nullable Value value(Fields row) {
        return row.hasMore() ? new Value(Value.Type.valueOf(row.text()), row.text()) : null;
    }
}
