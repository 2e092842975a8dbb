package dev.weir.reports;

import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Named values in order, which print as JSON or as an outline. A value is more fields, a list, a number, a boolean or
 * null; anything else stands for its text.
 */
public final class Fields {
    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

    public Map<String, @Nullable Object> values() {
        return values;
    }

    public Fields with(String name, @Nullable Object value) {
        values.put(name, value);
        return this;
    }

    /** Adds a list whose items are made only as they are printed. */
    public <T> Fields with(String name, List<T> items, Function<T, Object> view) {
        return with(name, new AbstractList<Object>() {
            @Override
            public Object get(int index) {
                return view.apply(items.get(index));
            }

            @Override
            public int size() {
                return items.size();
            }
        });
    }

    public Fields and(Fields more) {
        values.putAll(more.values);
        return this;
    }
}
