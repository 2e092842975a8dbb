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
    private final List<Part> parts = new ArrayList<>();
    private final Set<String> variables = new LinkedHashSet<>();

    private NamePattern(Name spelling, boolean folder, boolean literal) {
        this.spelling = spelling;
        this.folder = folder;
        for (String text : spelling.toString().split("/", -1)) {
            Part part = literal ? new Part(text, List.of(), null) : Part.parse(text);
            parts.add(part);
            variables.addAll(part.variables);
        }
    }

    /** Reads a pattern. One that ends in {@code /} stands for folders. */
    public static NamePattern parse(String text) {
        return new NamePattern(Name.of(text).requireData(), text.endsWith("/"), false);
    }

    /** A pattern for one name, whatever braces it has. */
    public static NamePattern literal(Name name, boolean folder) {
        return new NamePattern(name, folder, true);
    }

    public boolean isFolder() {
        return folder;
    }

    public boolean isLiteral() {
        return variables.isEmpty();
    }

    public Set<String> variables() {
        return Collections.unmodifiableSet(variables);
    }

    /** The longest name that every match is within: for a literal, the name itself. */
    public Name base() {
        if (isLiteral()) {
            return spelling;
        }
        Name base = Name.ROOT;
        for (int i = 0; parts.get(i).regex == null; i++) {
            base = base.child(parts.get(i).text);
        }
        return base;
    }

    /** The variables' values, if the name is a match or lies beneath one. */
    public Optional<Map<String, String>> bind(Name name) {
        String[] fileNames = name.toString().split("/", -1);
        Map<String, String> values = new LinkedHashMap<>();
        for (int i = 0; i < parts.size(); i++) {
            if (i >= fileNames.length || !parts.get(i).bind(fileNames[i], values)) {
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
        return name.toString().split("/", -1).length - parts.size();
    }

    /** The match for these values. */
    public NamePattern fill(Map<String, String> values) {
        if (isLiteral()) {
            return this;
        }
        String filled = VARIABLE.matcher(spelling.toString())
                .replaceAll(variable -> Matcher.quoteReplacement(requireNonNull(values.get(variable.group(1)))));
        return literal(Name.of(filled).requireData(), folder);
    }

    /** Whether a match of one can be, or lie beneath, a match of the other. */
    public boolean overlaps(NamePattern other) {
        for (int i = 0; i < Math.min(parts.size(), other.parts.size()); i++) {
            if (!parts.get(i).overlaps(other.parts.get(i))) {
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
