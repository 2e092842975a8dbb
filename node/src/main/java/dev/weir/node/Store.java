package dev.weir.node;

import dev.weir.client.Care;
import dev.weir.client.Receipt;
import dev.weir.client.Revision;
import dev.weir.client.Settings;
import dev.weir.client.Weir;
import dev.weir.engine.Engine;
import dev.weir.engine.execution.Site;
import dev.weir.metadata.FileJournal;
import dev.weir.metadata.Journal;
import dev.weir.metadata.Landed;
import dev.weir.metadata.LockFile;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Submission;
import dev.weir.objects.Change;
import dev.weir.objects.Content;
import dev.weir.objects.WeirException;
import dev.weir.osd.BlobStore;
import dev.weir.osd.Targets;
import dev.weir.osd.Upload;
import dev.weir.sqlite.DatabaseException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;

/** One project's parts, assembled. All who use the project in this process share it. */
public final class Store implements AutoCloseable {
    private final LockFile locks;
    private final MetadataServer server;
    private final Engine engine;
    private final Follower follower;

    /** Takes over the locks and the targets, also if it fails. */
    public Store(LockFile locks, Journal journal, Path catalogue, Targets targets, Site site, Clock clock) {
        try {
            this.server = new MetadataServer(journal, catalogue, targets, clock);
        } catch (RuntimeException e) {
            try (locks;
                    targets) {
                throw e;
            }
        }
        this.locks = locks;
        this.engine = new Engine(server, locks::tryClaim, site);
        this.follower = new Follower(engine);
    }

    /** Opens a store in a folder. {@code settings} has the keys of its S3 bucket, if it has one. */
    public static Store open(StoreFolder folder, Site site, Settings settings) {
        Identity identity = folder.identity();
        BlobStore packs = folder.packs(identity, settings.environment());
        try {
            try {
                return open(folder, identity, packs, site, settings.clock());
            } catch (DatabaseException e) {
                if (!e.isDamage() || !folder.dropIndexesIfUnused()) {
                    throw e;
                }
                return open(folder, identity, packs, site, settings.clock());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Store open(StoreFolder folder, Identity identity, BlobStore packs, Site site, Clock clock)
            throws IOException {
        LockFile locks = folder.openLocks();
        Targets targets;
        try {
            if (!Files.isDirectory(folder.index())) {
                Files.createDirectories(folder.index());
            }
            targets = Targets.local(folder.index(), identity.shards(), packs);
        } catch (IOException | RuntimeException e) {
            locks.close();
            throw e;
        }
        return new Store(
                locks,
                new FileJournal(folder.journal(), locks),
                folder.index().resolve("catalogue.db"),
                targets,
                site,
                clock);
    }

    /** The API as one caller has it. Closing that leaves the store open. */
    public Weir as(Caller caller) {
        return new Node(this, caller, false);
    }

    public MetadataServer server() {
        return server;
    }

    Engine engine() {
        return engine;
    }

    public Follower follower() {
        return follower;
    }

    /** The names as of a commit that some client has seen. */
    public Revision revision(long commit) {
        if (commit < 0
                || (commit > server.position() && commit > server.latest().position())) {
            throw WeirException.notFound("there is no commit " + commit);
        }
        return new Names(server, engine.plans(), server.at(commit));
    }

    public Receipt commit(Caller caller, Upload upload, Order order) {
        Gatekeeper gatekeeper = new Gatekeeper(server, engine.plans(), upload, order.edits());
        Landed landed = server.commit(new Submission(
                caller.author(),
                order.message(),
                upload,
                order.request(),
                order.footprint(),
                Submission.drafted(draft -> new Editor(server, engine.plans(), upload, gatekeeper, draft)
                        .apply(order.edits(), caller.role()))));
        Receipt receipt = new Receipts(server, landed, gatekeeper.notices()).of(order.edits());
        if (!landed.changes().isEmpty()) {
            follower.note(caller.author(), receipt, order.awaited());
        }
        return receipt;
    }

    /** Whether some content is gone, and a rerun may bring it back. */
    boolean isFreed(Content content) {
        return server.erasures()
                        .last(content.digest())
                        .filter(erasure -> erasure.change().why() == Change.Erased.Why.FREED)
                        .isPresent()
                && !server.targets().contains(content.digest());
    }

    public Care care(Caller caller) {
        return new Keeper(this, caller);
    }

    /** Makes an upload's copies of some content the ones that are read. */
    public void restore(Caller caller, Upload upload, List<Content> contents) {
        server.commit(Submission.ofUpkeep(
                caller.author(),
                "Restore content",
                upload,
                () -> contents.stream()
                        .distinct()
                        .<Change>map(Change.Restored::new)
                        .toList()));
    }

    @Override
    public void close() {
        try (locks;
                Targets targets = server.targets()) {
            follower.stop();
            server.close();
        }
    }
}
