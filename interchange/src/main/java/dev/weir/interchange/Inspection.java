package dev.weir.interchange;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks through a file, as it streams past, for known secrets and private folders. */
final class Inspection {
    /** Bytes are compared as Latin-1 text, for which the JDK's search is vectorised. */
    private record Needle(String bytes, boolean path, String description) {}

    private final List<Needle> needles = new ArrayList<>();
    private final int overlap;
    private String tail = "";

    Inspection(Redaction redaction) {
        redaction.secrets().forEach(secret -> needles.add(new Needle(latin(secret), false, "the value of a secret")));
        Stream.concat(redaction.folders().stream(), Stream.of("/home", "/Users"))
                .forEach(folder -> {
                    // A folder such as /root is too short to tell without what follows it.
                    String path = folder.lastIndexOf('/') == 0 ? folder + "/" : folder;
                    needles.add(new Needle(latin(path), true, "a path in " + folder));
                });
        this.overlap = needles.stream()
                .mapToInt(needle -> needle.bytes().length())
                .max()
                .orElse(0);
    }

    private static String latin(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }

    /** Takes the file's next bytes, and says what private thing they show. */
    Optional<String> next(byte[] bytes, int length) {
        String window = tail + new String(bytes, 0, length, ISO_8859_1);
        for (Needle needle : needles) {
            // What lies wholly in the tail has been judged, and with the character before it.
            int from = tail.length() - needle.bytes().length() + 1;
            for (int at = window.indexOf(needle.bytes(), from); at >= 0; at = window.indexOf(needle.bytes(), at + 1)) {
                if (!needle.path() || at == 0 || !continuesAName(window.charAt(at - 1))) {
                    return Optional.of(needle.description());
                }
            }
        }
        tail = window.substring(Math.max(0, window.length() - overlap));
        return Optional.empty();
    }

    /** As in {@code example.org/home/} and {@code ./home/}, which are no absolute paths. */
    private static boolean continuesAName(char before) {
        return (before < 0x80 && Character.isLetterOrDigit(before)) || before == '.';
    }
}
