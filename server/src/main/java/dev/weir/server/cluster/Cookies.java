package dev.weir.server.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.objects.WeirException;
import dev.weir.osd.BlobStore;
import dev.weir.osd.FolderBlobStore;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import org.apache.zookeeper.data.Stat;

/**
 * Checks that ZooKeeper, the blob store and this server's disk belong to one cluster. Each holds the cluster's id, so a
 * wrong address or an empty mount is never taken for a fresh start.
 */
public record Cookies(Zoo zoo, BlobStore blobs) {
    private static final String FILE = "weir-cluster";
    private static final String ID = "/id";
    private static final String FOUNDED = "/founded";

    /** Gives the cluster's id. With {@code recover}, a ZooKeeper that has lost its data is given it again. */
    public String agree(boolean recover) {
        boolean founded = zoo.read(FOUNDED, new Stat()).isPresent();
        Optional<String> stored = blobs.text(FILE);
        if (stored.isPresent() && !recover && zoo.read(ID, new Stat()).isEmpty()) {
            throw WeirException.conflict(
                    blobs.placeOf("") + " holds a cluster that this ZooKeeper does not know. Check --zookeeper."
                            + " If its data is lost, stop every server, and start one with --recover");
        }
        String id = zoo.ensure(ID, stored.orElseGet(() -> UUID.randomUUID().toString()));
        if (stored.isEmpty() && !founded) {
            blobs.put(FILE, UTF_8.encode(id));
        } else if (!stored.equals(Optional.of(id))) {
            throw WeirException.conflict(blobs.placeOf("")
                    + " is not the storage of the cluster in this ZooKeeper. Check --blobs, and that it is mounted");
        }
        zoo.ensure(FOUNDED, "");
        return id;
    }

    /** With {@code rebuild}, a server that has lost its disk starts again from the blob store. */
    public void claim(Path data, String cluster, String address, boolean rebuild) {
        BlobStore disk = new FolderBlobStore(data);
        Optional<String> own = disk.text(FILE);
        if (own.isEmpty()
                && !rebuild
                && zoo.read("/disks/" + address, new Stat()).isPresent()) {
            throw WeirException.conflict(
                    data + " is empty, but the server at " + address + " has had data. Check that its disk is mounted."
                            + " If the disk is lost, start it once with --rebuild; nothing is lost with it");
        }
        if (own.isEmpty()) {
            disk.put(FILE, UTF_8.encode(cluster));
        } else if (!own.get().equals(cluster)) {
            throw WeirException.conflict(data + " belongs to another cluster; give this server a folder of its own");
        }
        zoo.ensure("/disks/" + address, "");
    }
}
