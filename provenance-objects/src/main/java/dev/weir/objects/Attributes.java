package dev.weir.objects;

import java.time.LocalDate;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** A user's typed, schema-free attributes, sorted by key. */
public record Attributes(Map<String, Value> values) {
    public static final Attributes NONE = new Attributes(Map.of());

    public Attributes {
        values = Collections.unmodifiableSortedMap(new TreeMap<>(values));
    }

    public static Attributes of(String key, String text) {
        return NONE.with(key, text);
    }

    /** Types each value by its spelling. */
    public static Attributes parse(Map<String, String> texts) {
        Map<String, Value> values = new TreeMap<>();
        texts.forEach((key, text) -> values.put(key, Value.parse(text)));
        return new Attributes(values);
    }

    public Attributes with(String key, String text) {
        return with(key, new Value(Value.Type.TEXT, text));
    }

    public Attributes with(String key, Number number) {
        return with(key, Value.parse(number.toString()));
    }

    public Attributes with(String key, boolean flag) {
        return with(key, new Value(Value.Type.BOOLEAN, Boolean.toString(flag)));
    }

    public Attributes with(String key, LocalDate date) {
        return with(key, new Value(Value.Type.DATE, date.toString()));
    }

    public Attributes with(String key, Value value) {
        Map<String, Value> more = new TreeMap<>(values);
        more.put(key, value);
        return new Attributes(more);
    }
}
