package dev.weir.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import dev.weir.osd.BlobStore;
import java.io.IOException;
import java.io.StringReader;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;

/**
 * What a project's identity file states. It is written last, so Weir never takes a half-made store, or an empty mount
 * point, for a store without history.
 *
 * @param blobs the S3 address of its packs; empty if they lie beside this file
 */
public record Identity(UUID project, int shards, String blobs) {
    public static final String FILE = "weir-store";

    /** The same file in a backup. */
    static final String BACKUP = "weir-backup";

    static final int FORMAT = 1;

    private static final int MOST_SHARDS = 256;

    public static Identity fresh(int shards, String blobs) {
        if (shards < 1 || shards > MOST_SHARDS) {
            throw WeirException.invalid("a store has 1 to " + MOST_SHARDS + " targets, not " + shards);
        }
        return new Identity(UUID.randomUUID(), shards, blobs);
    }

    /** Reads the file of a store, if this version can read that store. */
    public static Optional<Identity> read(BlobStore store) {
        return read(store, FILE);
    }

    static Optional<Identity> read(BlobStore store, String file) {
        return store.text(file).map(text -> parse(text, store.placeOf(file)));
    }

    private static Identity parse(String text, String place) {
        try {
            Properties stated = new Properties();
            stated.load(new StringReader(text));
            int format = Integer.parseInt(stated.getProperty("format"));
            if (format > FORMAT) {
                throw WeirException.conflict("the store of " + place + " has format " + format
                        + ", and this version of Weir reads formats up to " + FORMAT + "; upgrade Weir");
            }
            Identity identity = new Identity(
                    UUID.fromString(stated.getProperty("project", "")),
                    Objects.checkIndex(Integer.parseInt(stated.getProperty("targets")) - 1, MOST_SHARDS) + 1,
                    stated.getProperty("blobs", ""));
            if (!identity.text().equals(text)) {
                throw new IllegalArgumentException("it fails its checksum");
            }
            return identity;
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw WeirException.damaged(place + " is damaged: it does not state the store's format and targets", e);
        }
    }

    public void write(BlobStore store) {
        write(store, FILE);
    }

    void write(BlobStore store, String file) {
        store.put(file, UTF_8.encode(text()));
    }

    private String text() {
        String lines = "format=" + FORMAT + "\nproject=" + project + "\ntargets=" + shards + "\n"
                + (blobs.isEmpty() ? "" : "blobs=" + blobs + "\n");
        return lines + "check=" + Digest.of(lines.getBytes(UTF_8)).toString().substring(0, 8) + "\n";
    }
}
