package dev.weir.tables;

import dev.weir.tables.UnreadableException.Problem;
import java.io.IOException;
import java.io.Reader;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.resolver.ScalarResolver;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Finds the numbers in YAML 1.2, where they are written: aliases are not followed. Offsets count code points. */
final class YamlNumerals {
    private static final int MAX_DEPTH = 1000;
    private static final int MAX_LENGTH = 16 << 20;
    private static final int MAX_NUMBER_LENGTH = 1000;
    private static final ScalarResolver RESOLVER = new CoreSchema().getScalarResolver();

    private final Source source;
    private final Iterator<Event> events;
    private final Consumer<Numeral> found;

    /** The JSON pointer of the value that is being read. */
    private final StringBuilder pointer = new StringBuilder();

    private YamlNumerals(Source source, String text, Consumer<Numeral> found) {
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                // The parser copies the token that it is in at each refill, which for a long one takes minutes.
                .setBufferSize(text.length() + 2)
                .build();
        this.source = source;
        this.events = new Parse(settings).parseString(text).iterator();
        this.found = found;
    }

    static void scan(Source source, Reader text, Consumer<Numeral> found) throws IOException {
        try {
            new YamlNumerals(source, whole(source, text), found).stream();
        } catch (MarkedYamlEngineException e) {
            long line = e.getProblemMark().map(Mark::getLine).orElse(0) + 1L;
            throw new UnreadableException(Problem.MALFORMED, source, line, "not valid YAML: " + e.getProblem());
        } catch (YamlEngineException | IllegalArgumentException e) {
            // The library lets the second out for a malformed escape or tag.

            throw new UnreadableException(Problem.MALFORMED, source, "not valid YAML: " + e.getMessage());
        }
    }

    private static String whole(Source source, Reader text) throws IOException {
        StringBuilder whole = new StringBuilder();
        char[] buffer = new char[8192];
        for (int count = text.read(buffer); count >= 0; count = text.read(buffer)) {
            if (whole.length() + count > MAX_LENGTH) {
                throw new UnreadableException(
                        Problem.TOO_LARGE,
                        source,
                        "it has more than " + MAX_LENGTH + " characters; use JSON or a table");
            }
            whole.append(buffer, 0, count);
        }
        return whole.toString();
    }

    private void stream() {
        int documents = 0;
        while (events.hasNext()) {
            Event event = events.next();
            if (event.getEventId() == Event.ID.DocumentStart) {
                if (++documents > 1) {
                    throw refusal(Problem.AMBIGUOUS, event, "a second YAML document starts; keep one to a file");
                }
                node(events.next(), 0);
            }
        }
    }

    private void node(Event start, int depth) {
        if (depth > MAX_DEPTH) {
            throw refusal(Problem.TOO_LARGE, start, "values are nested more than " + MAX_DEPTH + " deep");
        }
        if (start instanceof ScalarEvent scalar) {
            scalar(scalar);
        } else if (start.getEventId() == Event.ID.MappingStart) {
            mapping(depth);
        } else if (start.getEventId() == Event.ID.SequenceStart) {
            int index = 0;
            for (Event item = events.next(); item.getEventId() != Event.ID.SequenceEnd; item = events.next()) {
                child(item, Integer.toString(index++), depth);
            }
        }
    }

    private void child(Event start, String key, int depth) {
        int length = pointer.length();
        pointer.append('/').append(key.replace("~", "~0").replace("/", "~1"));
        node(start, depth + 1);
        pointer.setLength(length);
    }

    private void mapping(int depth) {
        Set<String> keys = new HashSet<>();
        for (Event key = events.next(); key.getEventId() != Event.ID.MappingEnd; key = events.next()) {
            if (!(key instanceof ScalarEvent name)) {
                throw refusal(Problem.MALFORMED, key, "a key is not plain text, so no path can name its value");
            }
            if (!keys.add(name.getValue())) {
                throw refusal(Problem.AMBIGUOUS, key, "the key " + name.getValue() + " appears twice; remove one");
            }
            child(events.next(), name.getValue(), depth);
        }
    }

    private void scalar(ScalarEvent scalar) {
        String spelling = scalar.getValue();
        Tag implied = RESOLVER.resolve(spelling, scalar.isPlain());
        if (isNumeric(implied) && isNumeric(scalar.getTag().map(Tag::new).orElse(implied))) {
            if (spelling.length() > MAX_NUMBER_LENGTH) {
                throw refusal(Problem.TOO_LARGE, scalar, "a number has more than " + MAX_NUMBER_LENGTH + " digits");
            }
            long end = scalar.getEndMark().orElseThrow().getIndex();
            found.accept(new Numeral(pointer.toString(), value(spelling), spelling, end));
        }
    }

    private static boolean isNumeric(Tag tag) {
        return tag.equals(Tag.INT) || tag.equals(Tag.FLOAT);
    }

    private static double value(String spelling) {
        if (spelling.startsWith("0x") || spelling.startsWith("0o")) {
            return new BigInteger(spelling.substring(2), spelling.charAt(1) == 'x' ? 16 : 8).doubleValue();
        }
        return Double.parseDouble(
                spelling.toLowerCase(Locale.ROOT).replace(".inf", "Infinity").replace(".nan", "NaN"));
    }

    private UnreadableException refusal(Problem problem, Event at, String cause) {
        return new UnreadableException(
                problem, source, at.getStartMark().orElseThrow().getLine() + 1L, cause);
    }
}
