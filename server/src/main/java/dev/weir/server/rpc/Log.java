package dev.weir.server.rpc;

import com.google.common.base.Throwables;
import com.google.common.collect.ObjectArrays;
import dev.weir.objects.WeirException;
import java.io.StringWriter;
import java.time.Instant;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** The server's log: one JSON object a line. It never holds a token or any content. */
public record Log(Consumer<String> lines) {
    private static final JsonFactory JSON = new JsonFactory();

    /** {@code details} are names and values in turn. */
    public void info(String event, Object... details) {
        write("info", event, details);
    }

    public void warn(String event, Throwable cause, Object... details) {
        String error = cause instanceof WeirException
                ? String.valueOf(cause.getMessage())
                : Throwables.getStackTraceAsString(cause);
        write("warn", event, ObjectArrays.concat(details, new Object[] {"error", error}, Object.class));
    }

    private void write(String level, String event, Object... details) {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), line)) {
            json.writeStartObject();
            json.writeStringProperty("time", Instant.now().toString());
            json.writeStringProperty("level", level);
            json.writeStringProperty("event", event);
            for (int i = 0; i < details.length; i += 2) {
                json.writeStringProperty(details[i].toString(), details[i + 1].toString());
            }
        }
        lines.accept(line.toString());
    }
}
