package dev.weir.tables;

import dev.weir.tables.UnreadableException.Problem;
import java.io.IOException;
import java.io.Reader;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Finds the numbers in JSON. Offsets count chars. */
final class JsonNumerals {
    // Python writes NaN and Infinity, and settings files that people edit have comments and trailing commas.
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(1000).build())
            .build();

    private JsonNumerals() {}

    static void scan(Source source, Reader text, Consumer<Numeral> found) throws IOException {
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), text)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (parser.streamReadContext().inRoot()
                        && parser.streamReadContext().getEntryCount() > 1) {
                    throw new UnreadableException(
                            Problem.AMBIGUOUS,
                            source,
                            parser.currentLocation().getLineNr(),
                            "there is more than one JSON value; put them in an array");
                }
                if (token.isNumeric()) {
                    String spelling = parser.getString();
                    long end = parser.currentTokenLocation().getCharOffset() + spelling.length();
                    found.accept(new Numeral(
                            parser.streamReadContext().pathAsPointer().toString(),
                            parser.getDoubleValue(),
                            spelling,
                            end));
                }
            }
        } catch (JacksonIOException e) {
            throw e.getCause();
        } catch (StreamConstraintsException e) {
            throw new UnreadableException(Problem.TOO_LARGE, source, e.getOriginalMessage());
        } catch (JacksonException e) {
            // What follows "(start marker" describes the parser's settings, not the file.
            String cause = e.getOriginalMessage().replaceFirst(" \\((start marker|for \\w+ starting) at .*", "");
            throw new UnreadableException(
                    Problem.MALFORMED, source, e.getLocation().getLineNr(), "not valid JSON: " + cause);
        }
    }
}
