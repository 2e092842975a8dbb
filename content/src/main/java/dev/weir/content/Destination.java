package dev.weir.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongConsumer;

/** A folder that stored files are written into. Nothing is ever written outside it, not even through a link. */
public final class Destination {
    private static final String TEMPORARY_PREFIX = ".weir-tmp-";

    private final Path root;
    private final PieceSource source;
    private final LongConsumer progress;
    private final Set<Name> realFolders = new HashSet<>();

    /** {@code progress} hears of each batch of bytes that is written. */
    public Destination(Path root, PieceSource source, LongConsumer progress) {
        this.progress = progress;
        this.root = root;
        this.source = source;
    }

    /** Whether a file is one that {@link #prepare} made, and that a crash left behind. */
    static boolean isTemporary(String fileName) {
        return fileName.startsWith(TEMPORARY_PREFIX);
    }

    /** Makes a folder and those above it, and refuses if one of them is a link or a file. */
    public Path makeFolder(Name folder) throws IOException {
        Path path = folder.in(root);
        if (!folder.isRoot() && !realFolders.contains(folder)) {
            makeFolder(folder.parent());
            try {
                Files.createDirectory(path);
            } catch (FileAlreadyExistsException _) {
                if (!Files.isDirectory(path, NOFOLLOW_LINKS)) {
                    throw WeirException.conflict("cannot write beneath " + path + ": it is "
                            + (Files.isSymbolicLink(path) ? "a symbolic link" : "a file") + ", not a folder");
                }
            }
            realFolders.add(folder);
        }
        return path;
    }

    /** Writes a file that must not exist yet. An error about damage starts with {@code subject}. */
    public Path create(Name name, Content content, String subject) throws IOException {
        if (content.mode() == Content.Mode.EMPTY_FOLDER) {
            return makeFolder(name);
        }
        makeFolder(name.parent());
        Path path = name.in(root);
        if (content.mode() == Content.Mode.LINK) {
            return Files.createSymbolicLink(path, target(content, subject));
        }
        // The user's umask has the last word, as for any new file.
        String permissions = content.mode() == Content.Mode.EXECUTABLE ? "rwxrwxrwx" : "rw-rw-rw-";
        try (OutputStream out = Channels.newOutputStream(Files.newByteChannel(
                path,
                Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))))) {
            new ContentReader(source, content, subject).transferTo(out, progress);
        }
        return path;
    }

    /** A client may store any bytes as a link. Those that no link can have concern this one file only. */
    private Path target(Content link, String subject) {
        String target = ContentReader.text(source, link, subject);
        if (target.isEmpty() || target.indexOf(0) >= 0) {
            throw WeirException.conflict(subject + " is stored as a symbolic link, but its target is not a path");
        }
        try {
            return Path.of(target);
        } catch (InvalidPathException _) {
            throw Name.unspellable(target);
        }
    }

    /**
     * Writes a file beside the place of {@code name}, for the caller to move there or delete. So a failure half-way
     * leaves what was there before.
     */
    public Path prepare(Name name, Content content, String subject) throws IOException {
        // Named after its file, so that the next attempt clears up after a crash.
        String suffix = Digest.of(name.fileName().getBytes(UTF_8)).toString().substring(0, 16);
        Name temporary = name.parent().child(TEMPORARY_PREFIX + suffix);
        makeFolder(name.parent());
        try {
            try {
                return create(temporary, content, subject);
            } catch (FileAlreadyExistsException leftOver) {
                Files.delete(temporary.in(root));
                return create(temporary, content, subject);
            }
        } catch (IOException | RuntimeException e) {
            Files.deleteIfExists(temporary.in(root));
            throw e;
        }
    }

    /** Writes a file in place of any that is there, in one step. */
    public void replace(Name name, Content content, String subject) throws IOException {
        if (content.mode() == Content.Mode.EMPTY_FOLDER) {
            makeFolder(name);
        } else {
            Files.move(prepare(name, content, subject), name.in(root), StandardCopyOption.ATOMIC_MOVE);
        }
    }
}
