package dev.weir.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Gathers a document's numbers, up to the limits on how many there are and on the room that their paths take. */
final class Numerals implements Consumer<Numeral> {
    /** A long key counts again for each number beneath it, so a small file can have paths that fill the memory. */
    private static final int MAX_PATH_CHARACTERS = 50_000_000;

    private final Source source;
    private final List<Numeral> found = new ArrayList<>();
    private long pathCharacters;

    Numerals(Source source) {
        this.source = source;
    }

    @Override
    public void accept(Numeral numeral) {
        pathCharacters += numeral.pointer().length();
        if (found.size() == Document.MAX_NUMBERS) {
            throw tooLarge("it has more than " + Document.MAX_NUMBERS + " numbers");
        }
        if (pathCharacters > MAX_PATH_CHARACTERS) {
            throw tooLarge("the paths to its numbers have more than " + MAX_PATH_CHARACTERS + " characters in all");
        }
        found.add(numeral);
    }

    List<Numeral> all() {
        return found;
    }

    private UnreadableException tooLarge(String cause) {
        return new UnreadableException(UnreadableException.Problem.TOO_LARGE, source, cause + "; use a table");
    }
}
