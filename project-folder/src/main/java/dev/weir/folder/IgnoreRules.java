package dev.weir.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.content.FileTree;
import dev.weir.objects.Name;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.ignore.IgnoreNode;

/** The {@code .weirignore} files of a project, in git's syntax, over the default exclusions. */
final class IgnoreRules implements FileTree.Exclusions {
    static final String FILE = ".weirignore";

    private final Path root;
    private final Map<Name, Optional<IgnoreNode>> byFolder = new HashMap<>();

    IgnoreRules(Path root) {
        this.root = root;
    }

    /** As in git, the nearest file that has a rule for it decides. */
    @Override
    public boolean exclude(Name folder, String fileName, boolean isFolder) {
        String path = fileName;
        for (Name above = folder; ; above = above.parent()) {
            IgnoreNode rules = byFolder.computeIfAbsent(above, this::read).orElse(null);
            Boolean ignored = rules == null ? null : rules.checkIgnored(path, isFolder);
            if (ignored != null) {
                return ignored;
            }
            if (above.isRoot()) {
                return DEFAULT.exclude(folder, fileName, isFolder);
            }
            path = above.fileName() + "/" + path;
        }
    }

    /** Whether a name, or a folder above it, is ignored. */
    boolean ignores(Name name, boolean isFolder) {
        return !name.isRoot() && (exclude(name.parent(), name.fileName(), isFolder) || ignores(name.parent(), true));
    }

    private Optional<IgnoreNode> read(Name folder) {
        Path file = folder.in(root).resolve(FILE);
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try {
            // A byte-order mark would become part of the first rule, and let through what that rule names.
            String text = new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "");
            IgnoreNode rules = new IgnoreNode();
            rules.parse(new ByteArrayInputStream(text.getBytes(UTF_8)));
            return Optional.of(rules);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
