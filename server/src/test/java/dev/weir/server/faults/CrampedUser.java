package dev.weir.server.faults;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.client.Weir;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** Runs in a mount namespace of its own, where it fills a small disk and then makes it read-only. */
final class CrampedUser {
    private static final int PAGE = 4096;

    private final Path disk;
    private final Random random = new Random(1);
    private final List<String> said = new ArrayList<>();
    private final Set<String> errors = new TreeSet<>();

    private CrampedUser(Path disk) {
        this.disk = disk;
    }

    public static void main(String[] arguments) throws Exception {
        CrampedUser user = new CrampedUser(Files.createDirectory(Path.of(arguments[0], "disk")));
        Path restored = Path.of(arguments[0], "restored");
        user.mount("-t", "tmpfs", "-o", "size=32m", "tmpfs");
        user.fill();
        user.mount("-o", "remount,ro", "-t", "tmpfs", "tmpfs");
        assertThatThrownBy(() -> Weir.open(user.disk.resolve("store")))
                .hasMessageContaining("is on a read-only file system");
        new Acknowledged(user.said).checkBackup(user.disk.resolve("backup"), restored);
        try (Weir store = Weir.open(restored)) {
            assertThatThrownBy(() -> user.of(store).perform(User.Act.PUT, User.Act.BACKUP))
                    .hasMessageContaining("Read-only file system");
        }
        user.errors.forEach(System.out::println);
    }

    private void mount(String... options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("mount"));
        command.addAll(List.of(options));
        command.add(disk.toString());
        Jvm.run(new ProcessBuilder(command).redirectErrorStream(true));
    }

    private User of(Weir store) {
        return new User(store, disk.resolve("backup"), random, said::add);
    }

    /** Each act gets more room until it succeeds, so the disk fills at one write after another. */
    private void fill() throws IOException {
        try (Weir store = Weir.create(disk.resolve("store"))) {
            of(store).settleIn();
        }
        for (User.Act act :
                List.of(User.Act.PUT, User.Act.LARGE, User.Act.WAVE, User.Act.GC_RESULTS, User.Act.BACKUP)) {
            int pages = 0;
            while (!succeeds(act, pages * PAGE)) {
                pages += pages < 16 ? 8 : pages < 19 ? 1 : pages / 3;
            }
            assertThat(pages).isPositive();
        }
    }

    private boolean succeeds(User.Act act, int room) throws IOException {
        Path ballast = Files.write(
                disk.resolve("ballast"), new byte[(int) Files.getFileStore(disk).getUsableSpace() - room]);
        boolean succeeded = true;
        try (Weir store = Weir.open(disk.resolve("store"))) {
            of(store).perform(act);
        } catch (UncheckedIOException e) {
            String message = requireNonNull(e.getCause()).getMessage();
            assertThat(message).contains(disk.toString()).containsAnyOf("No space left on device", "disk is full");
            errors.add(String.valueOf(message).replace(disk + "/", "").replaceAll("[0-9a-f-]{36,}", "ID"));
            succeeded = false;
        }
        Files.delete(ballast);
        try (Weir store = Weir.open(disk.resolve("store"))) {
            new Acknowledged(said).checkStore(store);
        }
        return succeeded;
    }
}
