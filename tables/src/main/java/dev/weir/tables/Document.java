package dev.weir.tables;

import dev.weir.tables.UnreadableException.Problem;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** The numbers of a JSON or YAML file, and a fingerprint of everything else in it. */
public final class Document {
    static final int MAX_NUMBERS = 200_000;

    private final List<Numeral> numerals;
    private final Map<String, Double> numbers = new LinkedHashMap<>();
    private final long surroundings;

    private Document(List<Numeral> numerals, long surroundings) {
        this.numerals = numerals;
        this.surroundings = surroundings;
        numerals.forEach(numeral -> numbers.put(numeral.pointer(), numeral.value()));
    }

    /**
     * Reads YAML if the source's name says so, and otherwise JSON.
     *
     * @throws UnreadableException if it is malformed, repeats a key, or holds several documents or too many numbers
     */
    public static Document of(Source source) {
        try {
            List<Numeral> numerals = numerals(source);
            return new Document(numerals, surroundings(source, numerals));
        } catch (CharacterCodingException _) {
            throw new UnreadableException(Problem.NOT_TEXT, source, "this is not UTF-8 text; save it as UTF-8");
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + source.name(), e);
        }
    }

    /** Every number by its JSON pointer, such as {@code /fit/slope}, in the file's order. It may be NaN or infinite. */
    public Map<String, Double> numbers() {
        return Collections.unmodifiableMap(numbers);
    }

    /**
     * Whether anything differs other than the values of finite numbers: a key, a string, a comment, white space, or the
     * spelling of an equal number. If not, both documents have numbers at the same pointers.
     */
    public boolean differsBeyondNumbers(Document other) {
        return surroundings != other.surroundings
                || numerals.size() != other.numerals.size()
                || IntStream.range(0, numerals.size())
                        .anyMatch(i -> isRespelled(numerals.get(i), other.numerals.get(i)));
    }

    private static boolean isRespelled(Numeral one, Numeral other) {
        boolean moved = Double.isFinite(one.value()) && Double.isFinite(other.value()) && one.value() != other.value();
        return !moved && !one.spelling().equals(other.spelling());
    }

    private static List<Numeral> numerals(Source source) throws IOException {
        try (InputStream bytes = source.bytes().open()) {
            return Numerals.in(source, new YamlUnicodeReader(bytes));
        }
    }

    /** Fingerprints the text with each number cut out, which covers all that the parsers skip over. */
    private static long surroundings(Source source, List<Numeral> numerals) throws IOException {
        boolean countsCodePoints = Format.isYaml(source.name());
        try (Framing.Tap bytes = new Framing.Tap(source.bytes().open())) {
            Reader text = new BufferedReader(new YamlUnicodeReader(bytes));
            long fingerprint = Fingerprint.EMPTY;
            long offset = 0;
            int next = 0;
            for (int c = text.read(); c >= 0; c = text.read()) {
                if (next == numerals.size() || offset < numerals.get(next).start()) {
                    fingerprint = Fingerprint.add(fingerprint, c);
                } else if (offset + 1 == numerals.get(next).end()) {
                    fingerprint = Fingerprint.add(fingerprint, -1);
                    next++;
                }
                offset += countsCodePoints && Character.isHighSurrogate((char) c) ? 0 : 1;
            }
            return Fingerprint.add(fingerprint, bytes.framing().mark());
        }
    }
}
