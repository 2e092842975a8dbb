package dev.weir.objects;

import java.util.List;
import java.util.stream.Collectors;

/** Text as a POSIX shell must be given it, so that it stays one word and means nothing more. */
public final class ShellWords {
    private ShellWords() {}

    public static String quote(String word) {
        boolean plain = !word.isEmpty();
        for (int i = 0; plain && i < word.length(); i++) {
            plain = Character.isLetterOrDigit(word.charAt(i)) || "_@%+=:,./-".indexOf(word.charAt(i)) >= 0;
        }
        return plain ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    public static String line(List<String> words) {
        return words.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
    }
}
