package dev.weir.engine.execution;

import com.sun.security.auth.module.UnixSystem;
import dev.weir.content.Workers;
import dev.weir.objects.WeirException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps a server's files and processes, and other steps' scratch folders, from a step that runs under the server's own
 * account. The step gets Linux namespaces of its own, in which those places are empty.
 *
 * @param hidden files and folders
 */
public record Confinement(List<Path> hidden) {
    public static final Confinement NONE = new Confinement(List.of());

    /**
     * The first process of a namespace ignores signals, so this shell stays to be it. The second {@code unshare} takes
     * away the right to undo the mounts. The scratch folder is still reachable as the present directory.
     */
    private static final String SCRIPT = """
            set -e
            path=$PATH user=$1 group=$2 scratch=$3 PATH=/usr/sbin:/usr/bin:/sbin:/bin
            shift 3
            cd "$scratch"
            while [ "$1" != -- ]; do
                if [ -d "$1" ]; then mount -t tmpfs -o mode=700 weir "$1"; elif [ -e "$1" ]; then mount --bind /dev/null "$1"; fi
                shift
            done
            shift
            mkdir -p "$scratch"
            mount --no-canonicalize --bind . "$scratch"
            cd "$scratch"
            unshare=$(command -v unshare) PATH=$path
            "$unshare" --map-user="$user" --map-group="$group" "$@"
            """;

    public boolean isNone() {
        return hidden.isEmpty();
    }

    /** The folder, this account's alone, that holds all confined steps' scratch folders. */
    static Path commonFolder(Path parent) throws IOException {
        Path folder = parent.resolve("weir-steps-" + new UnixSystem().getUid());
        Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        if (!Files.getAttribute(folder, "unix:uid", LinkOption.NOFOLLOW_LINKS)
                .equals((int) new UnixSystem().getUid())) {
            throw WeirException.conflict(folder + " belongs to another user; set WEIR_SCRATCH to another folder");
        }
        return folder;
    }

    /** The words to put before a command, which then starts in {@code scratch}. */
    List<String> words(Path scratch) {
        if (isNone()) {
            return List.of();
        }
        UnixSystem account = new UnixSystem();
        List<String> words = new ArrayList<>(
                List.of("unshare", "-Urmpf", "--kill-child", "--mount-proc", "/bin/sh", "-c", SCRIPT, "weir-confine"));
        words.addAll(List.of(Long.toString(account.getUid()), Long.toString(account.getGid()), scratch.toString()));
        hidden.forEach(path -> words.add(path.toString()));
        words.addAll(List.of(String.valueOf(scratch.getParent()), "--"));
        return List.copyOf(words);
    }

    /** Whether this machine lets an ordinary account make the namespaces. */
    public static boolean isPossible() {
        try {
            return Launches.start(new ProcessBuilder(
                                            "unshare",
                                            "-Urmpf",
                                            "--mount-proc",
                                            "unshare",
                                            "--map-user=1",
                                            "--map-group=1",
                                            "true")
                                    .redirectErrorStream(true)
                                    .redirectOutput(ProcessBuilder.Redirect.DISCARD))
                            .waitFor()
                    == 0;
        } catch (IOException notInstalled) {
            return false;
        } catch (InterruptedException _) {
            throw Workers.interrupted();
        }
    }
}
