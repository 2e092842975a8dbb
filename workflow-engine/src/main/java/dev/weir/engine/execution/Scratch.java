package dev.weir.engine.execution;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.weir.content.Destination;
import dev.weir.content.FileStamp;
import dev.weir.content.FileTree;
import dev.weir.content.LocalFile;
import dev.weir.content.PieceSink;
import dev.weir.content.PieceSource;
import dev.weir.content.ReadAhead;
import dev.weir.objects.Content;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.NamePattern;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/**
 * The folder that one task runs in. It holds copies of the declared inputs and nothing else, so an undeclared file
 * fails loudly, and nothing done here can reach stored content.
 */
final class Scratch implements AutoCloseable {
    /** Every input gets this time, so that any write shows, and so that archives of inputs come out the same. */
    private static final FileTime LONG_AGO = FileTime.from(946_684_800, TimeUnit.SECONDS);

    private final Path root;
    private final Task task;
    private final PieceSource inputs;
    private final PieceSink results;

    Scratch(Path root, Task task, PieceSource inputs, PieceSink results) throws IOException {
        this.root = Files.createDirectory(root).toRealPath();
        this.task = task;
        this.inputs = inputs;
        this.results = results;
    }

    /** Writes the inputs and makes the outputs' folders. Gives the folder that the command starts in. */
    Path stage() throws IOException, StepFailure {
        Destination destination = new Destination(
                root, ReadAhead.of(inputs, List.copyOf(task.inputs().values())), _ -> {});
        try {
            for (Map.Entry<Name, Content> input : task.inputs().entrySet()) {
                Path path = destination.create(input.getKey(), input.getValue(), "input " + input.getKey());
                if (input.getValue().mode() == Content.Mode.LINK) {
                    requireInside("input", input.getKey());
                } else {
                    Files.setLastModifiedTime(path, LONG_AGO);
                }
            }
            for (NamePattern output : task.outputs()) {
                destination.makeFolder(
                        output.isFolder() ? output.base() : output.base().parent());
            }
            for (Map.Entry<Name, Content> input : task.inputs().entrySet()) {
                if (input.getValue().mode() == Content.Mode.LINK) {
                    requireTarget(input.getKey());
                }
            }
            if (task.inputs().values().stream().anyMatch(input -> input.mode() == Content.Mode.EXECUTABLE)) {
                Launches.awaitEarlier();
            }
            return destination.makeFolder(task.directory());
        } catch (WeirException e) {
            throw failure(e);
        }
    }

    /** What lies behind a link to elsewhere can change without Weir seeing it, and results would silently go stale. */
    private void requireInside(String role, Name link) throws IOException, StepFailure {
        Path target = Files.readSymbolicLink(link.in(root));
        if (target.isAbsolute()
                || !link.in(root).resolveSibling(target).normalize().startsWith(root)) {
            throw new StepFailure(role + " " + link + " is a symbolic link to " + target
                    + ", outside the project's versioned files; put a copy of the file in its place");
        }
    }

    /** A command that skips what it cannot read would give a result without that file, and nobody would know. */
    private void requireTarget(Name link) throws IOException, StepFailure {
        Path path = link.in(root);
        if (!Files.exists(path)) {
            Path target = root.relativize(
                    path.resolveSibling(Files.readSymbolicLink(path)).normalize());
            throw new StepFailure(
                    "input " + link + " is a symbolic link to " + target + ", which must be an input too");
        }
    }

    /** What to add to a failure if a script was saved on Windows, for which the shell's own messages make no sense. */
    private String lineEndHint() throws IOException {
        for (Map.Entry<Name, Content> input : task.inputs().entrySet()) {
            Path path = input.getKey().in(root);
            if ((input.getValue().mode() == Content.Mode.EXECUTABLE
                            || path.toString().endsWith(".sh"))
                    && Files.isRegularFile(path)) {
                try (InputStream script = Files.newInputStream(path)) {
                    if (new String(script.readNBytes(256), ISO_8859_1).matches("(?s)[^\\n\\x00]*\\r\\n.*")) {
                        return ". " + input.getKey() + " has Windows line ends; save it with LF";
                    }
                }
            }
        }
        return "";
    }

    /** Stores the outputs, unless the command has {@code failed}, left one out or changed an input. */
    Map<Name, Content> collect(String failed) throws IOException, StepFailure {
        if (!failed.isEmpty()) {
            throw new StepFailure(failed + lineEndHint());
        }
        try {
            for (Map.Entry<Name, Content> input : task.inputs().entrySet()) {
                requireIntact(input.getKey(), input.getValue());
            }
            Map<Name, Content> outputs = new TreeMap<>();
            for (Map.Entry<Name, FileStamp> file : listOutputs().entrySet()) {
                if (file.getValue().mode() == Content.Mode.LINK) {
                    requireInside("output", file.getKey());
                }
                Path path = file.getKey().in(root);
                outputs.put(
                        file.getKey(),
                        LocalFile.store(path, file.getValue(), results, _ -> {}).content());
            }
            return outputs;
        } catch (WeirException e) {
            throw failure(e);
        }
    }

    /** A store that is out of reach is not the step's fault, and must not be recorded as its failure. */
    private StepFailure failure(WeirException cause) {
        if (cause.problem() == WeirException.Problem.UNAVAILABLE) {
            throw cause;
        }
        return new StepFailure(String.valueOf(cause.getMessage()).replace(root + "/", ""));
    }

    private Map<Name, FileStamp> listOutputs() throws IOException, StepFailure {
        Map<Name, FileStamp> files = new TreeMap<>();
        for (NamePattern output : task.outputs()) {
            Path folder = output.base().parent().in(root);
            // Weir reads outputs with its own rights, which reach further than a confined step's.
            if (Files.exists(folder) && !folder.toRealPath().startsWith(root)) {
                throw new StepFailure(
                        "its output " + output + " lies behind a symbolic link to elsewhere; copy the file");
            }
            Map<Name, FileStamp> made = FileTree.list(output.base().in(root), output.base(), FileTree.Exclusions.NONE);
            if (made.isEmpty()) {
                throw new StepFailure("it exited with 0 but did not make its output " + output + lineEndHint());
            }
            files.putAll(made);
        }
        return files;
    }

    /** A step may use up its copy of an input, as gzip does. One that rewrites it expects the change to last. */
    private void requireIntact(Name name, Content content) throws StepFailure {
        Path path = name.in(root);
        FileStamp stamp = FileStamp.of(path).orElse(null);
        if (stamp != null
                && stamp.modified() != LONG_AGO.to(TimeUnit.NANOSECONDS)
                && !LocalFile.hash(path, stamp).content().digest().equals(content.digest())) {
            throw new StepFailure(
                    "it wrote to its input " + name + ". The stored version is intact; write to an output");
        }
    }

    /** What cannot be deleted here, such as a folder made read-only, is left to the reaper. */
    @Override
    public void close() {
        FileTree.delete(root);
    }
}
