package dev.weir.objects;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.NavigableMap;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * An object's name: a relative path with {@code /} between its parts. No name can point outside the folder that it is
 * resolved against, or into git's or Weir's own files.
 *
 * <p>Processes and workflows share the name space, under the prefixes {@code step:} and {@code workflow:}.
 */
public final class Name implements Comparable<Name> {
    /** The project itself. Every other name is under it. */
    public static final Name ROOT = new Name("");

    public static final String MAIN_WORKFLOW_FILE = "weir.yaml";

    private static final String PROCESS_PREFIX = "step:";
    private static final String WORKFLOW_PREFIX = "workflow:";
    private static final int MAX_LENGTH = 4096;

    private final String path;

    private Name(String path) {
        this.path = path;
    }

    /** Reads a name as people type it: {@code ./a//b/} is {@code a/b}, and {@code .} is {@link #ROOT}. */
    public static Name of(String text) {
        if (text.length() > MAX_LENGTH) {
            throw refused(text.substring(0, 40) + "...", "it is longer than " + MAX_LENGTH + " characters");
        }
        if (text.startsWith("/")) {
            throw refused(text, "it leaves the project; a name is a path relative to the project folder");
        }
        StringJoiner path = new StringJoiner("/");
        for (String part : text.split("/", -1)) {
            if (!part.isEmpty() && !part.equals(".")) {
                path.add(checked(part, text));
            }
        }
        return new Name(path.toString());
    }

    /** The name of the process object behind a step or a recorded derivation. */
    public static Name ofProcess(String step) {
        return of(PROCESS_PREFIX + step);
    }

    public static Name ofWorkflow(String workflow) {
        return of(WORKFLOW_PREFIX + workflow);
    }

    /** A name from one of Weir's own indexes, which was checked when it was written. */
    public static Name trusted(String path) {
        return new Name(path);
    }

    private static String checked(String part, String whole) {
        if (part.equals("..")) {
            throw refused(whole, "it leaves the project; a name cannot contain '..'");
        }
        if (isReserved(part)) {
            throw refused(whole, part + " folders are never stored");
        }
        for (int i = 0; i < part.length(); i++) {
            char c = part.charAt(i);
            if (c < ' ' || c == 0x7f || c == 0xfffd) {
                throw refused(whole, "it holds a control character, or is not UTF-8");
            }
        }
        return part;
    }

    /** Whether a file of this name can never be part of a project. */
    public static boolean isReserved(String fileName) {
        return fileName.equalsIgnoreCase(".git") || fileName.equalsIgnoreCase(".weir");
    }

    private static WeirException refused(String text, String why) {
        return WeirException.invalid("'" + text.replaceAll("\\p{Cntrl}", "?") + "' cannot be a name: " + why);
    }

    public boolean isRoot() {
        return path.isEmpty();
    }

    /** Whether this can name a file or folder, as opposed to a process or a workflow. */
    public boolean isData() {
        return !path.startsWith(PROCESS_PREFIX) && !path.startsWith(WORKFLOW_PREFIX);
    }

    /** This name, if data may be stored under it. */
    public Name requireData() {
        if (isRoot() || !isData()) {
            throw refused(
                    path, isRoot() ? "it is empty" : "step: and workflow: start the names of steps and workflows");
        }
        return this;
    }

    /** This name, if a new file may have it: every project folder must be able to write that file out. */
    public Name requireStorable() {
        requireData();
        if (!new String(path.getBytes(UTF_8), UTF_8).equals(path)) {
            throw refused(path, "it holds half of a surrogate pair, which UTF-8 cannot spell");
        }
        // No character takes more than three bytes, so a short name needs no counting.
        if (3 * path.length() > Limit.NAME_PART_BYTES.most()) {
            Limit.NAME_BYTES.require(path.getBytes(UTF_8).length, () -> "the name " + Limit.excerpt(path));
            for (String part : path.split("/", -1)) {
                Limit.NAME_PART_BYTES.require(
                        part.getBytes(UTF_8).length, () -> "the file or folder name " + Limit.excerpt(part));
            }
        }
        return this;
    }

    /** Whether this is {@code weir.yaml} or {@code *.weir.yaml} at the top of the project. */
    public boolean isWorkflowFile() {
        return path.equals(MAIN_WORKFLOW_FILE) || (path.endsWith("." + MAIN_WORKFLOW_FILE) && path.indexOf('/') < 0);
    }

    /** The folder that holds this name. The root is its own parent. */
    public Name parent() {
        int slash = path.lastIndexOf('/');
        return slash < 0 ? ROOT : new Name(path.substring(0, slash));
    }

    public String fileName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The name of a file directly in this folder. */
    public Name child(String fileName) {
        String whole = isRoot() ? fileName : path + "/" + fileName;
        checked(fileName, whole);
        return new Name(whole);
    }

    /** Whether this is {@code folder} itself or lies beneath it. */
    public boolean isWithin(Name folder) {
        int length = folder.path.length();
        return length == 0 || (path.startsWith(folder.path) && (path.length() == length || path.charAt(length) == '/'));
    }

    /** What this name becomes when the folder {@code from}, which it is within, moves to {@code to}. */
    public Name rebase(Name from, Name to) {
        return of((to.isRoot() ? "." : to.path) + "/" + path.substring(from.path.length()));
    }

    /** The part of a sorted map that lies strictly beneath this folder. */
    public <V> NavigableMap<Name, V> beneath(NavigableMap<Name, V> map) {
        // '0' is the character after '/'.
        return isRoot() ? map : map.subMap(new Name(path + "/"), true, new Name(path + "0"), false);
    }

    /** Whether this name, or a folder above it, is one of {@code names}. */
    public boolean isWithinAny(Set<Name> names) {
        for (Name name = this; !name.isRoot(); name = name.parent()) {
            if (names.contains(name)) {
                return true;
            }
        }
        return names.contains(ROOT);
    }

    public Path in(Path folder) {
        try {
            return folder.resolve(path);
        } catch (InvalidPathException _) {
            throw unspellable(path);
        }
    }

    /** The refusal of a path that Java, which names files in the encoding of its locale, has no bytes for. */
    public static WeirException unspellable(String path) {
        return refused(path, "this locale cannot spell it; start Java with LC_ALL=C.UTF-8");
    }

    /** This name as a shell must be given it, for a message that suggests a command. */
    public String asArgument() {
        return ShellWords.quote(path.startsWith("-") ? "./" + path : path);
    }

    @Override
    public int compareTo(Name other) {
        return path.compareTo(other.path);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Name name && path.equals(name.path);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }

    @Override
    public String toString() {
        return path;
    }
}
