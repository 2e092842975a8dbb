package dev.weir.engine.definition;

import dev.weir.objects.Fingerprint;
import dev.weir.objects.Limit;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** A value in a YAML file. Every scalar is the text that was written, and every error names its line. */
final class Yaml {
    /** One entry of a mapping. */
    record Pair(Yaml key, Yaml value) {
        String name() {
            return key.text();
        }
    }

    /** A mapping whose keys are all known. A key with no value counts as absent. */
    record Fields(Yaml mapping, String owner, Map<String, Yaml> values) {
        Optional<Yaml> get(String key) {
            return Optional.ofNullable(values.get(key));
        }

        Yaml require(String key) {
            return get(key).orElseThrow(() -> mapping.error(owner + " needs " + key));
        }

        List<Pair> pairs(String key) {
            return get(key).map(yaml -> yaml.pairs(key)).orElse(List.of());
        }

        List<Yaml> list(String key) {
            return get(key).map(Yaml::list).orElse(List.of());
        }
    }

    private final Name file;
    private final Node node;

    private Yaml(Name file, Node node) {
        this.file = file;
        this.node = node;
    }

    /** The document in a file; nothing if it is empty. */
    static Optional<Yaml> read(Name file, String text) {
        Limit.WORKFLOW_BYTES.require(text.length(), file::toString);
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new FailsafeSchema())
                .setMaxAliasesForCollections(Integer.MAX_VALUE)
                .setCodePointLimit(Integer.MAX_VALUE)
                // The parser copies the token that it is in at each refill, which for a long one takes minutes.
                .setBufferSize(text.length() + 2)
                .build();
        try {
            BoundedEvents events = new BoundedEvents(
                    new ParserImpl(settings, new StreamReader(settings, text)),
                    event -> place(file, event.getStartMark()));
            return new Composer(settings, events).getSingleNode().map(node -> new Yaml(file, node));
        } catch (MarkedYamlEngineException e) {
            throw WeirException.invalid(place(file, e.getProblemMark()) + ": this is not valid YAML: " + e.getProblem()
                    + hint(e.getProblem()));
        } catch (YamlEngineException | IllegalArgumentException e) {
            // The library lets the second out for a malformed escape or tag.
            throw WeirException.invalid(file + ": this is not valid YAML: " + e.getMessage());
        }
    }

    private static String hint(String problem) {
        if (problem.contains("mapping values are not allowed")) {
            return ". Check the indentation, and quote a value that holds ': '";
        }
        return problem.contains("but got {") ? ". Inside [ ], quote a name that holds braces" : "";
    }

    private static String place(Name file, Optional<Mark> mark) {
        return file + mark.map(at -> ":" + (at.getLine() + 1)).orElse("");
    }

    String place() {
        return place(file, node.getStartMark());
    }

    WeirException error(String problem) {
        return WeirException.invalid(place() + ": " + problem);
    }

    boolean isMapping() {
        return node instanceof MappingNode;
    }

    private boolean isEmpty() {
        return (node instanceof ScalarNode scalar && scalar.getValue().isBlank())
                || (node instanceof SequenceNode sequence && sequence.getValue().isEmpty());
    }

    String textOrEmpty() {
        if (node instanceof ScalarNode scalar && scalar.getValue().indexOf(0) < 0) {
            return scalar.getValue();
        }
        throw error("expected a single value here; quote it if it starts with a bracket or a brace, or holds ': '");
    }

    String text() {
        if (isEmpty()) {
            throw error("a value is missing here");
        }
        return textOrEmpty();
    }

    /** The text as {@code parser} reads it, with this place put before any complaint. */
    <T> T parse(Function<String, T> parser) {
        String text = text();
        try {
            return checked(() -> parser.apply(text), WeirException::invalid);
        } catch (WeirException e) {
            throw e.about(place());
        }
    }

    /** Makes one of the decider's values, with this place put before any complaint of the decider's. */
    <T> T checked(Supplier<T> maker) {
        return checked(maker, this::error);
    }

    private static <T> T checked(Supplier<T> maker, Function<String, WeirException> refusal) {
        try {
            return maker.get();
        } catch (IllegalArgumentException e) {
            throw refusal.apply(String.valueOf(e.getMessage()));
        }
    }

    /** Adds all that is written here, but for layout and comments. */
    Fingerprint addTo(Fingerprint fingerprint) {
        if (isMapping()) {
            pairs("").forEach(pair -> pair.value().addTo(fingerprint.add(pair.name())));
        } else if (node instanceof SequenceNode) {
            list().forEach(item -> item.addTo(fingerprint));
        } else {
            fingerprint.add(textOrEmpty());
        }
        return fingerprint.add(-1);
    }

    boolean flag() {
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw error("expected true or false, not '" + text() + "'");
        };
    }

    /** The items of a list. A single value is a list of one. */
    List<Yaml> list() {
        if (node instanceof SequenceNode sequence) {
            return sequence.getValue().stream()
                    .map(item -> new Yaml(file, item))
                    .toList();
        }
        if (isMapping()) {
            throw error("expected a list here, as in [a, b]");
        }
        return List.of(this);
    }

    List<Pair> pairs(String owner) {
        if (!(node instanceof MappingNode mapping)) {
            throw error(owner + " must be a mapping, with lines of the form key: value");
        }
        List<Pair> pairs = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (NodeTuple tuple : mapping.getValue()) {
            Pair pair = new Pair(new Yaml(file, tuple.getKeyNode()), new Yaml(file, tuple.getValueNode()));
            if (!seen.add(pair.name())) {
                throw pair.key().error(pair.name() + " appears twice in " + owner);
            }
            pairs.add(pair);
        }
        return pairs;
    }

    Fields fields(String owner, List<String> known) {
        Map<String, Yaml> values = new HashMap<>();
        for (Pair pair : pairs(owner)) {
            if (!known.contains(pair.name())) {
                throw pair.key()
                        .error("unknown key '" + pair.name() + "' in " + owner + "; the keys are "
                                + String.join(", ", known));
            }
            if (!pair.value().isEmpty()) {
                values.put(pair.name(), pair.value());
            }
        }
        return new Fields(this, owner, values);
    }
}
