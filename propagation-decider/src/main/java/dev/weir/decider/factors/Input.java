package dev.weir.decider.factors;

import dev.weir.tables.Source;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * One version of a file that the steps read.
 *
 * @param contentId equal only for equal bytes, which spares reading the files that did not change
 */
public record Input(Source source, String contentId) {
    public static Input of(String name, byte[] content) {
        return new Input(Source.of(name, content), HexFormat.of().formatHex(digest(content)));
    }

    static byte[] digest(byte[] content) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(content);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JVM has SHA-256", e);
        }
    }

    public String name() {
        return source.name();
    }
}
