package dev.weir.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.objects.Value;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultPrettyPrinter;

/** Writes fields and maps as JSON objects, and anything that JSON has no form for as its text. */
public final class Json {
    private Json() {}

    private static final JsonFactory FACTORY =
            JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();
    private static final ObjectWriteContext INDENTED = new ObjectWriteContext.Base() {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            return new DefaultPrettyPrinter();
        }
    };

    public static String text(Object object) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            write(object, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toString(UTF_8);
    }

    /** Writes one line, without its end. */
    public static void write(Object object, OutputStream out) throws IOException {
        try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), out)) {
            write(object, json);
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    public static void writeIndented(Object object, Writer out) throws IOException {
        try (JsonGenerator json = FACTORY.createGenerator(INDENTED, out)) {
            write(object, json);
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
        out.write('\n');
    }

    private static void write(@Nullable Object value, JsonGenerator json) {
        switch (value) {
            case null -> json.writeNull();
            case Fields fields -> write(fields.values(), json);
            case Map<?, ?> map -> {
                json.writeStartObject();
                map.forEach((name, field) -> write(field, json.writeName(name.toString())));
                json.writeEndObject();
            }
            case Collection<?> items -> {
                json.writeStartArray();
                items.forEach(item -> write(item, json));
                json.writeEndArray();
            }
            case Value attribute
            when attribute.type() == Value.Type.NUMBER || attribute.type() == Value.Type.BOOLEAN ->
                json.writeRawValue(attribute.text());
            case Double number -> json.writeNumber(number);
            case Number _, Boolean _ -> json.writeRawValue(value.toString());
            default -> json.writeString(value.toString());
        }
    }
}
