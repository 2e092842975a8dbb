package dev.weir.interchange;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes secrets and private absolute paths out of text: those that are known, and those that look like one. */
final class Redaction {
    /** A plain word, so that a command or a YAML file keeps its syntax. */
    static final String MARK = "REDACTED";

    private static final String SECRET_WORD =
            "(?:token|secret|passw(?:or)?d|passphrase|credentials?|[_-]pass|(?:api|access|secret|private|licen[sc]e)[_-]?key)";
    private static final Pattern SECRET_NAME = Pattern.compile("(?i)" + SECRET_WORD + "$");

    /** A reference to a variable gives nothing away, and is how a command ought to get its secret. */
    private static final String LITERAL =
            "(?:\"[^\"$\\n][^\"\\n]*+\"|'[^'\\n]++'|[^\\s\"'$\\[{|>&;,][^\\s\"'&;,}\\]]*+)";

    /** In each, the group is what leads up to the secret, and stays. */
    private static final List<Pattern> CREDENTIALS = Stream.of(
                    "(://)(?![^\\s/@]*\\$)[^\\s/@\"']++(?=@)",
                    "(?i)(\\bBearer +|Authorization: *(?:Basic|token) +)[\\w.~+/=-]{6,}+",
                    "(?i)(" + SECRET_WORD + "[\"']?(?: ?= ?|: *))" + LITERAL,
                    "(?i)((?<!\\S)--?[\\w-]{0,40}" + SECRET_WORD + " +)(?!-)" + LITERAL,
                    "(?i)([?&](?:key|sig|[\\w-]{0,40}signature)=)" + LITERAL,
                    "((?<!\\S)(?:-u|--user)[ =][\"']?[\\w.@-]++:)" + LITERAL,
                    "(\\b)(?:gh[pousr]_|github_pat_|glpat-|xox[abp]-|hf_|sk-|AKIA)(?=[\\w-]*[A-Z0-9])[\\w-]{16,}+")
            .map(Pattern::compile)
            .toList();

    /** Not within a relative path, a URL or {@code "$dir"/file}, but after {@code -I} and {@code file://}. */
    private static final String PATH_START =
            "(?:(?<![\\p{L}\\p{N}_./~*)}\\]\\\\-])(?<![\\w})][\"'])|(?<=\\s-[A-Za-z])|(?<=file://)|(?<=:///)|(?<=:-))";

    private static final String PATH_PART = "(?:[\\p{L}\\p{N}_.@+~%-]|\\\\ )++";
    private static final String PATH_REST = "(?:[\\p{L}\\p{N}_.@+~%/-]|\\\\ )*+";

    /** Between quotes, a path may have spaces in it. */
    private static final String QUOTED_PATH = "(?<=[\"'])/[\\p{L}\\p{N}_.@+~% -]++/[\\p{L}\\p{N}_.@+~%/ -]++(?=[\"'])";

    /** The folders that every system has, and what is a {@code sed} command such as {@code /word/d}. */
    private static final Pattern HARMLESS =
            Pattern.compile("/(?:usr|s?bin|lib(?:64)?|dev|proc|sys)/(?!.*(?: /|home/)).*|/[^/]+/[dpq]");

    private final List<String> secrets;
    private final List<String> folders;
    private final Pattern path;

    Redaction(Set<String> secrets, Set<String> folders) {
        this.secrets = longestFirst(secrets);
        this.folders = longestFirst(folders);
        // Known folders are matched whole, since they may have spaces in them.
        String known = this.folders.stream()
                .map(folder -> Pattern.quote(folder) + "(?![\\p{L}\\p{N}])|")
                .collect(Collectors.joining());
        this.path = Pattern.compile(
                PATH_START + "(?:" + QUOTED_PATH + "|" + known + "/" + PATH_PART + "/" + PATH_PART + ")" + PATH_REST);
    }

    private static List<String> longestFirst(Set<String> texts) {
        return texts.stream()
                .sorted(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    static boolean namesASecret(String name) {
        return SECRET_NAME.matcher(name).find();
    }

    List<String> secrets() {
        return secrets;
    }

    List<String> folders() {
        return folders;
    }

    String text(String text) {
        return path.matcher(withoutSecrets(text)).replaceAll(found -> Matcher.quoteReplacement(shorten(found.group())));
    }

    /** The value of a parameter, a variable or an attribute. One that starts as a path is one, spaces and all. */
    String value(String name, String value) {
        if (namesASecret(name)) {
            return MARK;
        }
        String kept = withoutSecrets(value);
        return text(path.matcher(kept).lookingAt() ? shorten(kept) : kept);
    }

    /** Under {@code decide}, what looks like a path is a JSON pointer, and the workflow needs it. */
    String workflow(String yaml) {
        return Stream.of(yaml.split("(?m)^(?=\\w)", -1))
                .map(section -> section.startsWith("decide:") ? decideSection(section) : text(section))
                .collect(Collectors.joining());
    }

    private String decideSection(String section) {
        return Pattern.compile("(?<=\\s)#.*")
                .matcher(withoutSecrets(section))
                .replaceAll(comment -> Matcher.quoteReplacement(text(comment.group())));
    }

    private String withoutSecrets(String text) {
        String kept = text;
        for (String secret : secrets) {
            kept = kept.replace(secret, MARK);
        }
        for (Pattern credential : CREDENTIALS) {
            kept = credential.matcher(kept).replaceAll("$1" + MARK);
        }
        return kept;
    }

    /** Keeps a file's own name, which tells what was used. The second part of a path is often a person's name. */
    private String shorten(String absolute) {
        if (HARMLESS.matcher(absolute).matches() && folders.stream().noneMatch(absolute::startsWith)) {
            return absolute;
        }
        String fileName = absolute.substring(absolute.lastIndexOf('/') + 1);
        boolean telling = absolute.chars().filter(c -> c == '/').count() <= 2 || folders.contains(absolute);
        return telling ? MARK : MARK + "/" + fileName;
    }
}
