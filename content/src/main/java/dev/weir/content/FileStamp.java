package dev.weir.content;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.weir.objects.Content;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * What the file system says of a file without reading it. As in git, an equal stamp is taken for equal bytes, provided
 * that the file was already at rest when the first stamp was taken.
 *
 * @param unixMode the type and permission bits of {@code stat}
 * @param modified nanoseconds since 1970; a user can set it
 * @param changed the inode's change time, in nanoseconds since 1970; a user cannot set it
 */
public record FileStamp(int unixMode, long size, long inode, long modified, long changed) {

    private static final int TYPE_BITS = 0xf000;
    private static final int FOLDER = 0x4000;
    private static final int REGULAR = 0x8000;
    private static final int LINK = 0xa000;
    private static final int OWNER_EXECUTE = 0x40;

    /** The stamp of a file, a folder or a link itself; nothing if there is none. */
    public static Optional<FileStamp> of(Path path) {
        try {
            Map<String, Object> stat =
                    Files.readAttributes(path, "unix:mode,size,ino,lastModifiedTime,ctime", NOFOLLOW_LINKS);
            return Optional.of(new FileStamp(
                    (Integer) requireNonNull(stat.get("mode")),
                    (Long) requireNonNull(stat.get("size")),
                    (Long) requireNonNull(stat.get("ino")),
                    ((FileTime) requireNonNull(stat.get("lastModifiedTime"))).to(TimeUnit.NANOSECONDS),
                    ((FileTime) requireNonNull(stat.get("ctime"))).to(TimeUnit.NANOSECONDS)));
        } catch (NoSuchFileException _) {
            return Optional.empty();
        } catch (IOException e) {
            // A path through a plain file names nothing, but has no exception of its own.
            if (e instanceof AccessDeniedException || Files.isDirectory(path.resolveSibling("."))) {
                throw new UncheckedIOException(e);
            }
            return Optional.empty();
        }
    }

    public boolean isFolder() {
        return (unixMode & TYPE_BITS) == FOLDER;
    }

    /** Whether this is a socket, a pipe or a device, which hold nothing to store. */
    public boolean isSpecial() {
        return !isFolder() && (unixMode & TYPE_BITS) != REGULAR && (unixMode & TYPE_BITS) != LINK;
    }

    /** The mode that this would be stored with; a folder is stored only when it is empty. */
    public Content.Mode mode() {
        return switch (unixMode & TYPE_BITS) {
            case FOLDER -> Content.Mode.EMPTY_FOLDER;
            case LINK -> Content.Mode.LINK;
            default -> (unixMode & OWNER_EXECUTE) == 0 ? Content.Mode.FILE : Content.Mode.EXECUTABLE;
        };
    }

    // Written out for the reason given in Content.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FileStamp stamp
                && unixMode == stamp.unixMode
                && size == stamp.size
                && inode == stamp.inode
                && modified == stamp.modified
                && changed == stamp.changed;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(changed + inode);
    }
}
