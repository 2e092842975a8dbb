package dev.weir.tables;

import java.io.IOException;
import java.io.Reader;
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

    private Numerals(Source source) {
        this.source = source;
    }

    /** Reads the text as YAML if the source's name says so, and otherwise as JSON. */
    static List<Numeral> in(Source source, Reader text) throws IOException {
        Numerals numerals = new Numerals(source);
        if (Format.isYaml(source.name())) {
            YamlNumerals.scan(source, text, numerals);
        } else {
            JsonNumerals.scan(source, text, numerals);
        }
        return numerals.found;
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

    private UnreadableException tooLarge(String cause) {
        return new UnreadableException(UnreadableException.Problem.TOO_LARGE, source, cause + "; use a table");
    }
}
