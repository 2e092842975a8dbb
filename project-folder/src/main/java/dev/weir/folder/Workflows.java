package dev.weir.folder;

import dev.weir.client.Revision;
import dev.weir.content.FileStamp;
import dev.weir.content.LocalFile;
import dev.weir.objects.Entry;
import dev.weir.objects.Limit;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Declarations;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Proposal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The workflow files as the folder has them, read and checked before anything is stored. */
final class Workflows {
    private static final Declarations NO_STEPS = new Declarations(List.of(), List.of(), List.of(), Set.of());

    private final Workspace workspace;
    private final Revision revision;
    private final Set<Name> files = new TreeSet<>();
    private final Map<Name, String> changed = new HashMap<>();

    Workflows(Workspace workspace, Revision revision) {
        this.workspace = workspace;
        this.revision = revision;
        files.addAll(onDisk(workspace.root()));
        files.forEach(file -> requireSmall(workspace.root(), file));
        Tracking justThese = new Tracking(workspace.root(), files, NO_STEPS);
        for (Comparison file :
                new Survey(workspace, revision, justThese, files).judge(LocalFile.NOWHERE, Progress.NONE)) {
            if (file.verdict() == Verdict.STORE) {
                changed.put(file.name(), read(workspace.root(), file.name()));
            }
        }
    }

    static Set<Name> onDisk(Path root) {
        Set<Name> names = new TreeSet<>();
        for (String fileName : Objects.requireNonNullElse(root.toFile().list(), new String[0])) {
            // Editors and macOS keep hidden companions beside a file, such as .#weir.yaml and ._weir.yaml.
            if (fileName.endsWith(Name.MAIN_WORKFLOW_FILE)
                    && !fileName.startsWith(".")
                    && Name.of(fileName).isWorkflowFile()) {
                names.add(Name.of(fileName));
            }
        }
        return names;
    }

    private static void requireSmall(Path root, Name file) {
        FileStamp.of(file.in(root)).ifPresent(stamp -> Limit.WORKFLOW_BYTES.require(stamp.size(), file::toString));
    }

    static String read(Path root, Name file) {
        requireSmall(root, file);
        if (Files.isSymbolicLink(file.in(root))) {
            throw WeirException.invalid(file + " is a symbolic link; a workflow file must be a file of the project");
        }
        try {
            return Files.readString(file.in(root));
        } catch (CharacterCodingException _) {
            throw WeirException.invalid(file + " is not UTF-8 text; save it with that encoding");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Those in the folder, and those that are only stored. */
    Set<Name> names() {
        Set<Name> names = new HashSet<>(files);
        revision.workflowFiles().forEach(file -> names.add(file.name()));
        return names;
    }

    /** The text of each file that the store does not have yet. */
    Map<Name, String> changed() {
        return changed;
    }

    /** What these files, with the revision's tracked folders, make part of the project. */
    Tracking tracking() {
        return trackingAround(Set.of(Name.ROOT));
    }

    /** The same, but right only about some names and all that they are made from. */
    Tracking trackingAround(Set<Name> names) {
        Declarations declarations = declarations(names);
        declarations.steps().forEach(this::requireRelative);
        Set<Name> tracked = new HashSet<>(revision.trackedFolders());
        tracked.addAll(files);
        return new Tracking(workspace.root(), tracked, declarations);
    }

    /** A file that is only absent still counts, which puzzles someone who has renamed it. */
    private Declarations declarations(Set<Name> around) {
        try {
            return workspace.weir().declarations(around, Proposal.ofWorkflows(changed, Set.of()));
        } catch (WeirException e) {
            for (Entry stored : revision.workflowFiles()) {
                if (!files.contains(stored.name()) && e.problem() == WeirException.Problem.INVALID) {
                    throw WeirException.invalid(e.getMessage() + ". " + stored.name()
                            + " is gone from this folder but still stored; if it was renamed, run `weir rm "
                            + stored.name() + "`");
                }
            }
            throw e;
        }
    }

    /** Through the project's own path, a step could read what it has not declared, and go stale unseen. */
    private void requireRelative(Declarations.Step step) {
        String path = workspace.root().toString();
        String text =
                step.command() + "\n" + String.join("\n", step.parameters().values());
        if (text.contains(path)
                && Pattern.compile("(?<![\\w.-])" + Pattern.quote(path) + "(?![\\w.-])")
                        .matcher(text)
                        .find()) {
            throw WeirException.invalid(step.place() + ": step " + step.name() + " names the project's absolute path, "
                    + path + ". A step runs in a scratch folder: use relative paths, and declare them as inputs");
        }
    }
}
