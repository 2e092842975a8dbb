package dev.weir.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * One version of a file. Readers go over it several times instead of holding it in memory.
 *
 * @param name gives the {@link Format}, and is quoted in messages
 */
public record Source(String name, Bytes bytes) {
    /** Gives the same bytes, from the start, on every call. A failure surfaces as an {@code UncheckedIOException}. */
    @FunctionalInterface
    public interface Bytes {
        InputStream open() throws IOException;
    }

    public static Source of(Path file) {
        return new Source(String.valueOf(file.getFileName()), () -> Files.newInputStream(file));
    }

    public static Source of(String name, byte[] content) {
        return new Source(name, () -> new ByteArrayInputStream(content));
    }

    public static Source of(String name, String text) {
        return of(name, text.getBytes(UTF_8));
    }
}
