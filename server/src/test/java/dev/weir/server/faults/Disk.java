package dev.weir.server.faults;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** A folder as a file system has it: what programs see, and beside that what has been synced. */
final class Disk {
    /** What becomes of all that was not synced. */
    enum Fate {
        KEPT,
        DROPPED,
        TORN
    }

    private static final int SECTOR = 512;

    private static final class Inode {
        final boolean isFolder;
        final Map<String, Inode> names = new TreeMap<>();
        Map<String, Inode> syncedNames = Map.of();
        byte[] bytes = {};
        byte[] syncedBytes = {};
        /** Decides how it tears, so that one which has not changed tears the same way. */
        long seed;

        Inode(boolean isFolder) {
            this.isFolder = isFolder;
        }
    }

    private final Inode root = new Inode(true);
    private final Random seeds;

    /** Starts with an image, all of it synced. */
    Disk(Image image, long seed) {
        seeds = new Random(seed);
        image.files().forEach((path, bytes) -> {
            create(Path.of(path), path.endsWith("/"));
            find(Path.of(path)).bytes = bytes;
        });
        image.files().keySet().forEach(path -> sync(Path.of(path)));
        sync(Path.of(""));
    }

    private Inode find(Path path) {
        Inode inode = root;
        for (Path name : path.toString().isEmpty() ? List.<Path>of() : path) {
            inode = requireNonNull(inode.names.get(name.toString()), path::toString);
        }
        return inode;
    }

    private Inode change(Path path) {
        Inode inode = find(path);
        inode.seed = seeds.nextLong();
        return inode;
    }

    void create(Path path, boolean isFolder) {
        if (!find(path.resolveSibling("")).names.containsKey(nameOf(path))) {
            change(path.resolveSibling("")).names.put(nameOf(path), new Inode(isFolder));
        }
    }

    void write(Path path, int offset, byte[] bytes) {
        truncate(path, Math.max(find(path).bytes.length, offset + bytes.length));
        System.arraycopy(bytes, 0, find(path).bytes, offset, bytes.length);
    }

    void truncate(Path path, int length) {
        Inode file = change(path);
        file.bytes = Arrays.copyOf(file.bytes, length);
    }

    void sync(Path path) {
        Inode inode = find(path);
        inode.syncedBytes = inode.bytes;
        inode.syncedNames = new TreeMap<>(inode.names);
    }

    void rename(Path from, Path to) {
        change(to.resolveSibling("")).names.put(nameOf(to), find(from));
        unlink(from);
    }

    void unlink(Path path) {
        change(path.resolveSibling("")).names.remove(nameOf(path));
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }

    /** What one of the top folders holds after a crash now. */
    Image after(Fate fate, String folder) {
        Image image = new Image(new TreeMap<>());
        Inode top = names(root, fate).get(folder);
        if (top != null) {
            collect(top, "", fate, image);
        }
        return image;
    }

    private static void collect(Inode folder, String prefix, Fate fate, Image image) {
        names(folder, fate).forEach((name, inode) -> {
            image.files().put(prefix + name + (inode.isFolder ? "/" : ""), bytes(inode, fate));
            collect(inode, prefix + name + "/", fate, image);
        });
    }

    /** In a torn folder, each name is as it was synced or as it is now, whatever became of the others. */
    private static Map<String, Inode> names(Inode folder, Fate fate) {
        if (fate != Fate.TORN) {
            return fate == Fate.KEPT ? folder.names : folder.syncedNames;
        }
        Random random = new Random(folder.seed);
        Map<String, Inode> names = new TreeMap<>(folder.syncedNames);
        names.putAll(folder.names);
        for (String name : List.copyOf(names.keySet())) {
            names.compute(name, (_, _) -> (random.nextInt(4) == 0 ? folder.syncedNames : folder.names).get(name));
        }
        return names;
    }

    /** A torn file has any length between its two, and some of its sectors as they were synced. */
    private static byte[] bytes(Inode file, Fate fate) {
        if (fate != Fate.TORN) {
            return fate == Fate.KEPT ? file.bytes : file.syncedBytes;
        }
        Random random = new Random(file.seed);
        int growth = file.bytes.length - file.syncedBytes.length;
        int length = file.bytes.length - (random.nextBoolean() ? 0 : (int) (growth * random.nextDouble()));
        byte[] torn = Arrays.copyOf(file.bytes, length);
        if (length < file.bytes.length && random.nextBoolean()) {
            return torn;
        }
        byte[] old = Arrays.copyOf(file.syncedBytes, length);
        int oneIn = 2 << random.nextInt(8);
        int changed = Arrays.mismatch(old, torn);
        int surely = changed < 0 ? -1 : random.nextInt(changed, length) / SECTOR;
        for (int at = 0; at < length; at += SECTOR) {
            if (at / SECTOR == surely || random.nextInt(oneIn) == 0) {
                System.arraycopy(old, at, torn, at, Math.min(SECTOR, length - at));
            }
        }
        return torn;
    }
}
