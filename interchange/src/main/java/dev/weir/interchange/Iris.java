package dev.weir.interchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;

/** Makes any text part of an identifier. */
final class Iris {
    private Iris() {}

    /** Percent-encodes all but letters, digits, {@code -._} and the slashes of a path. */
    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8)
                .replace("+", "%20")
                .replace("*", "%2A")
                .replace("%2F", "/");
    }
}
