package dev.weir.node;

import static java.util.Objects.requireNonNull;

import dev.weir.client.Archive;
import dev.weir.client.ProjectLayout;
import dev.weir.content.Encoding;
import dev.weir.content.FileTree;
import dev.weir.content.Pack;
import dev.weir.content.Piece;
import dev.weir.content.PieceSource;
import dev.weir.content.Referred;
import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Decoder;
import dev.weir.objects.Digest;
import dev.weir.objects.Encoder;
import dev.weir.objects.WeirException;
import dev.weir.osd.BlobStore;
import dev.weir.osd.DurableFiles;
import dev.weir.osd.FolderBlobStore;
import dev.weir.osd.Packs;
import dev.weir.osd.S3BlobStore;
import dev.weir.osd.Targets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;

/**
 * A project's history in a folder or on S3, as packs and batches of commits. Nothing in it is ever changed, and it is
 * only read when it is restored from, so it may lie on read-only media.
 */
public final class Backup implements Archive, AutoCloseable {
    private final BlobStore blobs;
    private final Path scratch;
    private final Targets targets;

    /** Each batch's key, by its last commit. */
    private final NavigableMap<Long, String> batches = new TreeMap<>();

    private long indexed;

    private Backup(BlobStore blobs) throws IOException {
        this.blobs = blobs;
        blobs.list("commits", "").stream()
                .map(BlobStore.Blob::name)
                .filter(name -> name.matches("[0-9]{19}-[0-9]{19}"))
                .forEach(name -> batches.put(Long.valueOf(name.substring(20)), "commits/" + name));
        scratch = Files.createTempDirectory("weir-backup-");
        targets = Targets.local(scratch, 1, blobs.under("packs"));
    }

    /** {@code place} is a folder or an S3 address. To {@code write}, it must be a backup or be empty. */
    public static Backup open(String place, Map<String, String> environment, boolean write) {
        try {
            if (write && !ProjectLayout.isAddress(place) && !Files.isDirectory(Path.of(place))) {
                Files.createDirectory(
                        Path.of(place),
                        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
                DurableFiles.syncFolder(Path.of(place, ".."));
            }
            BlobStore blobs = ProjectLayout.isAddress(place)
                    ? S3BlobStore.open(place, environment)
                    : new FolderBlobStore(Path.of(place));
            if (Identity.read(blobs, Identity.BACKUP).isEmpty()) {
                if (!write
                        || blobs.list("", "").stream()
                                .anyMatch(blob -> !blob.name().matches("lost\\+found/|" + Identity.BACKUP + ".*"))) {
                    throw write
                            ? WeirException.conflict(place
                                    + " holds other files and no backup; give the backup an empty place of its own")
                            : WeirException.notFound("there is no backup in " + place);
                }
                Identity.fresh(1, "").write(blobs, Identity.BACKUP);
            }
            if (write && !ProjectLayout.isAddress(place)) {
                syncFolders(Path.of(place));
            }
            Backup backup = new Backup(blobs);
            try {
                backup.index(backup.targets.packs().list().packs().keySet());
            } catch (RuntimeException e) {
                backup.close();
                throw e;
            }
            return backup;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A run that was killed may have left names that are not durable yet, and this one builds on them. */
    private static void syncFolders(Path root) throws IOException {
        for (String folder : List.of("packs", "commits", ".")) {
            if (Files.isDirectory(root.resolve(folder))) {
                DurableFiles.syncFolder(root.resolve(folder));
            }
        }
    }

    /** Packs describe themselves, so those of a run that was cut short count too. */
    private void index(Collection<UUID> packs) {
        targets.shards()
                .apply(List.of(new Commit(
                        new Commit.Header(++indexed, Instant.EPOCH, "", ""), List.copyOf(packs), List.of(), null)));
    }

    @Override
    public long position() {
        return batches.isEmpty() ? 0 : batches.lastKey();
    }

    @Override
    public List<Commit> commits(long after, int limit) {
        String key = requireNonNull(batches.higherEntry(after)).getValue();
        List<Commit> batch = read(key);
        if (batch.getFirst().number() > after + 1) {
            throw WeirException.damaged(
                    "the backup lacks commit " + (after + 1) + ", which comes before " + blobs.placeOf(key));
        }
        return batch.stream()
                .filter(commit -> commit.number() > after)
                .limit(limit)
                .toList();
    }

    /** A batch is a pack whose pieces are commits. */
    private List<Commit> read(String key) {
        ByteBuffer bytes = blobs.read(key).orElseThrow(() -> blobs.missing(key));
        try {
            return Packs.contentsOf(bytes).stream()
                    .map(slot -> {
                        byte[] record = new byte[slot.length()];
                        new Piece(slot.digest(), slot.encoding(), bytes.slice(slot.offset(), slot.length()))
                                .verifiedChunk()
                                .get(record);
                        return Decoder.commit(record);
                    })
                    .toList();
        } catch (WeirException e) {
            throw e.about(blobs.placeOf(key));
        }
    }

    /** What was erased after it had been backed up is not handed out. */
    @Override
    public PieceSource pieces() {
        Set<Digest> erased = readErasures();
        return new PieceSource() {
            @Override
            public Piece fetch(Digest digest) {
                if (erased.contains(digest)) {
                    throw WeirException.notFound("it has been erased");
                }
                return targets.fetch(digest);
            }

            // The whole of an erased file may also be a chunk of one that is kept.
            @Override
            public Piece fetchPart(Digest part, Digest content) {
                return targets.fetch(part);
            }
        };
    }

    private Set<Digest> readErasures() {
        Set<Digest> digests = new HashSet<>();
        for (long at = 0; at < position(); at = batches.higherKey(at)) {
            for (Commit commit : commits(at, Integer.MAX_VALUE)) {
                for (Change change : commit.changes()) {
                    Referred.by(change).forEach(content -> digests.remove(content.digest()));
                    if (change instanceof Change.Erased gone) {
                        digests.add(gone.content().digest());
                    }
                }
            }
        }
        return digests;
    }

    @Override
    public Intake intake() {
        return new OwnIntake();
    }

    private final class OwnIntake extends Filling implements Intake {
        OwnIntake() {
            super(targets.upload());
        }

        @Override
        public void replay(List<Commit> commits) {
            index(upload.flush());
            long last = commits.getLast().number();
            String key = String.format(
                    Locale.ROOT, "commits/%019d-%019d", commits.getFirst().number(), last);
            Pack batch = new Pack(ByteBuffer.allocate(1 << 16));
            for (Commit commit : commits) {
                byte[] record = Encoder.encode(commit.withPacks(List.of()));
                batch.add(new Piece(Digest.of(record), Encoding.PLAIN, ByteBuffer.wrap(record)));
            }
            blobs.put(key, batch.finish());
            batches.put(last, key);
        }
    }

    @Override
    public void close() {
        targets.close();
        FileTree.delete(scratch);
    }
}
