package dev.weir.interchange;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.weir.objects.Value;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON object under construction. All three formats leave out what is absent or empty, so this does. */
final class Json {
    private static final JsonFactory FACTORY = new JsonFactory().disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);

    private final Map<String, Object> fields = new LinkedHashMap<>();

    /** Takes objects, maps, lists, numbers and flags as such, and anything else as its text. */
    Json with(String key, @Nullable Object value) {
        boolean empty = "".equals(value)
                || (value instanceof Collection<?> items && items.isEmpty())
                || (value instanceof Map<?, ?> map && map.isEmpty());
        if (value != null && !empty) {
            fields.put(key, value);
        }
        return this;
    }

    /** A field that is there only when it is true. */
    Json flag(String key, boolean set) {
        return set ? with(key, true) : this;
    }

    /** The object under a key, which is added if there is none. */
    Json child(String key) {
        return (Json) fields.computeIfAbsent(key, unused -> new Json());
    }

    int size() {
        return fields.size();
    }

    void writeIndented(Writer out) throws IOException {
        try (JsonGenerator json = FACTORY.createGenerator(out).useDefaultPrettyPrinter()) {
            write(this, json);
        }
        out.write('\n');
    }

    String line() throws IOException {
        StringWriter out = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            write(this, json);
        }
        return out.toString();
    }

    private static void write(Object value, JsonGenerator json) throws IOException {
        if (value instanceof Json object) {
            write(object.fields, json);
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : map.entrySet()) {
                json.writeFieldName(field.getKey().toString());
                write(field.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(item, json);
            }
            json.writeEndArray();
        } else if (value instanceof Value attribute
                && (attribute.type() == Value.Type.NUMBER || attribute.type() == Value.Type.BOOLEAN)) {
            json.writeRawValue(attribute.text());
        } else if (value instanceof Number || value instanceof Boolean) {
            json.writeObject(value);
        } else {
            json.writeString(value.toString());
        }
    }
}
