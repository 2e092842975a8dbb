package dev.weir.interchange;

import java.util.AbstractMap;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A JSON object under construction. All three formats leave out what is absent or empty, so this does. */
final class Sparse extends AbstractMap<String, Object> {
    private final Map<String, Object> fields = new LinkedHashMap<>();

    Sparse with(String key, @Nullable Object value) {
        boolean empty = "".equals(value)
                || (value instanceof Collection<?> items && items.isEmpty())
                || (value instanceof Map<?, ?> map && !(map instanceof Sparse) && map.isEmpty());
        if (value != null && !empty) {
            fields.put(key, value);
        }
        return this;
    }

    /** A field that is there only when it is true. */
    Sparse flag(String key, boolean set) {
        return set ? with(key, true) : this;
    }

    /** The object under a key, which is added if there is none. */
    Sparse child(String key) {
        return (Sparse) fields.computeIfAbsent(key, _ -> new Sparse());
    }

    @Override
    public Set<Map.Entry<String, Object>> entrySet() {
        return fields.entrySet();
    }
}
