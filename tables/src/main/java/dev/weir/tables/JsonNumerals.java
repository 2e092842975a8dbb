package dev.weir.tables;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.weir.tables.UnreadableException.Problem;
import java.io.IOException;
import java.io.Reader;
import java.util.function.Consumer;

/** Finds the numbers in JSON. Offsets count chars. */
final class JsonNumerals {
    // Python writes NaN and Infinity, and settings files that people edit have comments and trailing commas.
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private JsonNumerals() {}

    static void scan(Source source, Reader text, Consumer<Numeral> found) throws IOException {
        try (JsonParser parser = JSON.createParser(text)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (parser.getParsingContext().inRoot()
                        && parser.getParsingContext().getEntryCount() > 1) {
                    throw new UnreadableException(
                            Problem.AMBIGUOUS,
                            source,
                            parser.currentLocation().getLineNr(),
                            "there is more than one JSON value; put them in an array");
                }
                if (token.isNumeric()) {
                    String spelling = parser.getText();
                    long end = parser.currentTokenLocation().getCharOffset() + spelling.length();
                    found.accept(new Numeral(
                            parser.getParsingContext().pathAsPointer().toString(),
                            parser.getDoubleValue(),
                            spelling,
                            end));
                }
            }
        } catch (StreamConstraintsException e) {
            throw new UnreadableException(Problem.TOO_LARGE, source, e.getOriginalMessage());
        } catch (JsonProcessingException e) {
            // What follows "(start marker" describes the parser's settings, not the file.
            String cause = e.getOriginalMessage().replaceFirst(" \\((start marker|for \\w+ starting) at .*", "");
            throw new UnreadableException(
                    Problem.MALFORMED, source, e.getLocation().getLineNr(), "not valid JSON: " + cause);
        }
    }
}
