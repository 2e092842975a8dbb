package dev.weir.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.reports.Fields;
import dev.weir.reports.Json;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;

/** A command's two output streams. Results are buffered, and go out before any message, to keep their order. */
public final class Console {
    private final OutputStream out;
    private final PrintStream err;
    private final boolean colour;
    private final boolean interactive;

    /** {@code interactive} says whether {@code err} is a terminal, on which a line can be redrawn. */
    public Console(OutputStream out, OutputStream err, boolean colour, boolean interactive) {
        this.out = new BufferedOutputStream(out, 1 << 16);
        this.err = new PrintStream(err, true, UTF_8);
        this.colour = colour;
        this.interactive = interactive;
    }

    public void line(String line) {
        text(line + "\n");
    }

    public void text(String text) {
        try {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void copy(InputStream bytes) throws IOException {
        bytes.transferTo(out);
    }

    public void json(Fields fields) {
        try {
            Json.write(fields, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        text("\n");
    }

    /** Something that is no result, for standard error. An empty notice is left out. */
    public void notice(String text) {
        flush();
        if (!text.isEmpty()) {
            err.println(text);
        }
    }

    public void error(String message) {
        try {
            out.flush();
        } catch (IOException _) {
            // Standard output may be the very thing that failed, and the message says so.
        }
        err.println("weir: " + message);
    }

    public void trace(Throwable failure) {
        failure.printStackTrace(err);
    }

    public String paint(Tone tone, String text) {
        return colour && tone != Tone.PLAIN ? "\033[" + tone.code + "m" + text + "\033[0m" : text;
    }

    boolean isInteractive() {
        return interactive;
    }

    /** Replaces the terminal's present line. */
    void redraw(String text) {
        err.print("\r" + text + "\033[K");
    }

    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
