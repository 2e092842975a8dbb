package dev.weir.objects.propagation;

import static java.util.Objects.requireNonNull;

import dev.weir.objects.Name;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A name in which {@code {variable}} stands for one or more characters other than {@code /}. A variable that appears
 * twice has one value.
 */
public final class NamePattern {
    private static final Pattern VARIABLE = Pattern.compile("\\{([A-Za-z_][A-Za-z0-9_]*)}");

    /** One part of the path. Its regex has a group for each of its variables, and is null if it has none. */
    private record Part(
            String text, List<String> variables, @Nullable Pattern regex) {
        static Part parse(String text) {
            List<String> variables = new ArrayList<>();
            StringBuilder regex = new StringBuilder();
            int done = 0;
            for (Matcher variable = VARIABLE.matcher(text); variable.find(); done = variable.end()) {
                regex.append(Pattern.quote(text.substring(done, variable.start())));
                int earlier = variables.indexOf(variable.group(1));
                regex.append(earlier < 0 ? "(.+)" : "\\" + (earlier + 1));
                if (earlier < 0) {
                    variables.add(variable.group(1));
                }
            }
            regex.append(Pattern.quote(text.substring(done)));
            return new Part(text, variables, done == 0 ? null : Pattern.compile(regex.toString(), Pattern.DOTALL));
        }

        boolean bind(String fileName, Map<String, String> values) {
            if (regex == null) {
                return text.equals(fileName);
            }
            Matcher match = regex.matcher(fileName);
            boolean agrees = match.matches();
            for (int i = 0; agrees && i < variables.size(); i++) {
                String earlier = values.putIfAbsent(variables.get(i), match.group(i + 1));
                agrees = earlier == null || earlier.equals(match.group(i + 1));
            }
            return agrees;
        }

        boolean overlaps(Part other) {
            if (regex == null || other.regex == null) {
                return regex == null ? other.bind(text, new HashMap<>()) : bind(other.text, new HashMap<>());
            }
            String[] mine = VARIABLE.split(text, -1);
            String[] theirs = VARIABLE.split(other.text, -1);
            String myEnd = mine[mine.length - 1];
            String theirEnd = theirs[theirs.length - 1];
            return (mine[0].startsWith(theirs[0]) || theirs[0].startsWith(mine[0]))
                    && (myEnd.endsWith(theirEnd) || theirEnd.endsWith(myEnd));
        }
    }

    private final Name spelling;
    private final boolean folder;

    /** Null for a literal. There are those by the ten thousand, and most are only ever compared with each other. */
    private final @Nullable List<Part> parts;

    private final Set<String> variables;
    private final Name base;

    /** Fixed text and the name of a variable, in turn. */
    private final List<String> pieces;

    private NamePattern(Name name, boolean folder) {
        spelling = name;
        this.folder = folder;
        parts = null;
        variables = Set.of();
        base = name;
        pieces = List.of();
    }

    private NamePattern(Name spelling, boolean folder, List<Part> parts) {
        this.spelling = spelling;
        this.folder = folder;
        this.parts = parts;
        Set<String> named = new LinkedHashSet<>();
        Name fixed = Name.ROOT;
        for (Part part : parts) {
            named.addAll(part.variables);
            fixed = named.isEmpty() ? fixed.child(part.text) : fixed;
        }
        variables = Collections.unmodifiableSet(named);
        base = fixed;
        pieces = List.of(
                VARIABLE.matcher(spelling.toString()).replaceAll("\0$1\0").split("\0", -1));
    }

    /** Reads a pattern. One that ends in {@code /} stands for folders. */
    public static NamePattern parse(String text) {
        Name spelling = Name.of(text).requireData();
        return VARIABLE.matcher(text).find()
                ? new NamePattern(
                        spelling,
                        text.endsWith("/"),
                        Stream.of(fileNamesOf(spelling)).map(Part::parse).toList())
                : literal(spelling, text.endsWith("/"));
    }

    /** A pattern for one name, whatever braces it has. */
    public static NamePattern literal(Name name, boolean folder) {
        return new NamePattern(name, folder);
    }

    private static String[] fileNamesOf(Name name) {
        return name.toString().split("/", -1);
    }

    private List<Part> parts() {
        if (parts != null) {
            return parts;
        }
        List<Part> plain = new ArrayList<>();
        for (String fileName : fileNamesOf(spelling)) {
            plain.add(new Part(fileName, List.of(), null));
        }
        return plain;
    }

    public boolean isFolder() {
        return folder;
    }

    public boolean isLiteral() {
        return parts == null;
    }

    public Set<String> variables() {
        return variables;
    }

    /** The longest name that every match is within: for a literal, the name itself. */
    public Name base() {
        return base;
    }

    /** The variables' values, if the name is a match or lies beneath one. */
    public Optional<Map<String, String>> bind(Name name) {
        String[] fileNames = fileNamesOf(name);
        List<Part> own = parts();
        Map<String, String> values = new LinkedHashMap<>(2);
        for (int i = 0; i < own.size(); i++) {
            if (i >= fileNames.length || !own.get(i).bind(fileNames[i], values)) {
                return Optional.empty();
            }
        }
        return Optional.of(values);
    }

    /** Whether the name is a match or lies beneath one. */
    public boolean covers(Name name) {
        return isLiteral() ? name.isWithin(spelling) : bind(name).isPresent();
    }

    /** How many parts lie between a match and a name that it covers: 0 for the match itself. */
    public int depthBelow(Name name) {
        return fileNamesOf(name).length - parts().size();
    }

    /** The match for these values. */
    public NamePattern fill(Map<String, String> values) {
        if (isLiteral()) {
            return this;
        }
        StringBuilder filled = new StringBuilder();
        for (int i = 0; i < pieces.size(); i++) {
            filled.append(i % 2 == 0 ? pieces.get(i) : requireNonNull(values.get(pieces.get(i))));
        }
        return literal(Name.of(filled.toString()).requireData(), folder);
    }

    /** Whether a match of one can be, or lie beneath, a match of the other. */
    public boolean overlaps(NamePattern other) {
        if (!base.isWithin(other.base) && !other.base.isWithin(base)) {
            return false;
        }
        if (isLiteral() && other.isLiteral()) {
            return true;
        }
        List<Part> mine = parts();
        List<Part> theirs = other.parts();
        for (int i = 0; i < Math.min(mine.size(), theirs.size()); i++) {
            if (!mine.get(i).overlaps(theirs.get(i))) {
                return false;
            }
        }
        return true;
    }

    /** The pattern without its variables' names, which is equal for patterns with the same matches. */
    public String shape() {
        return isLiteral()
                ? spelling.toString()
                : VARIABLE.matcher(spelling.toString()).replaceAll("{}");
    }

    @Override
    public String toString() {
        return folder ? spelling + "/" : spelling.toString();
    }
}
