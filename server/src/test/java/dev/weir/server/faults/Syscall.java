package dev.weir.server.faults;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One successful call, as strace logs it.
 *
 * @param texts its strings and the paths of its descriptors, in order, with a character for each byte
 * @param rest all else: flags, numbers and the result
 */
record Syscall(String name, List<String> texts, String rest) {
    private static final Pattern TEXT = Pattern.compile("(AT_FDCWD)?[\"<]([\\\\x0-9a-f]*+)[\">]");

    /** Calls that no replay knows are traced too, so that one on the store fails the test. */
    static List<String> tracer(Path log) {
        return List.of(
                "strace",
                "-f",
                "-y",
                "-xx",
                "-z",
                "-qq",
                "--seccomp-bpf",
                "-s",
                "33554432",
                "-o",
                log.toString(),
                "-e",
                "signal=none",
                "-e",
                "trace=/^(open|openat|creat|p?write(v|v2|64)?|f(data)?sync|f?truncate|fallocate|rename(at2?)?|(un)?link(at)?|mkdir(at)?|rmdir)$");
    }

    static Syscall parse(String line) {
        List<String> texts = new ArrayList<>();
        int open = line.indexOf('(');
        String rest = TEXT.matcher(line.substring(open + 1)).replaceAll(text -> {
            if (text.group(1) == null) {
                texts.add(new String(
                        HexFormat.of().withPrefix("\\x").parseHex(text.group(2)), StandardCharsets.ISO_8859_1));
            }
            return "";
        });
        return new Syscall(line.substring(line.indexOf(' '), open).strip(), texts, rest);
    }

    /** The line that it prints, if that is an acknowledgement. */
    Optional<String> acknowledgement() {
        return name.equals("write") && texts.get(1).startsWith(Acknowledged.PREFIX)
                ? Optional.of(texts.get(1).strip())
                : Optional.empty();
    }

    /** SQLite's shared memory is written through a mapping, and is made anew by the first to open a database. */
    boolean isBeneath(Path root) {
        return !texts.isEmpty()
                && texts.getFirst().startsWith(root.toString())
                && !texts.getFirst().endsWith("-shm");
    }

    boolean isSync() {
        return name.endsWith("sync");
    }

    void replay(Disk disk, Path root) {
        Path path = root.relativize(Path.of(texts.getFirst()).normalize());
        switch (name) {
            case "open", "openat" -> {
                if (rest.contains("O_CREAT")) {
                    disk.create(path, false);
                }
                if (rest.contains("O_TRUNC")) {
                    disk.truncate(path, 0);
                }
            }
            case "mkdir", "mkdirat" -> disk.create(path, true);
            case "pwrite64" -> disk.write(path, lastArgument(), texts.get(1).getBytes(StandardCharsets.ISO_8859_1));
            case "ftruncate" -> disk.truncate(path, lastArgument());
            case "fsync", "fdatasync" -> disk.sync(path);
            case "rename", "renameat", "renameat2" -> disk.rename(path, root.relativize(Path.of(texts.get(1))));
            case "unlink", "unlinkat", "rmdir" -> disk.unlink(path);
            default -> throw new AssertionError("there is no replay of " + name + " on " + path);
        }
    }

    private int lastArgument() {
        return Integer.parseInt(rest.substring(rest.lastIndexOf(", ") + 2, rest.lastIndexOf(')')));
    }
}
