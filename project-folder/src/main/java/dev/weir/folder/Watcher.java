package dev.weir.folder;

import dev.weir.content.FileStamp;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Request;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Syncs whenever a tracked file or the store has changed, and has then been at rest for a while. It looks rather than
 * listens, because network file systems send no events.
 */
public final class Watcher {
    /** Hears what each sync came to. */
    public interface Listener {
        void synced(Outcome outcome);

        /** The sync was refused or failed. Watching goes on. */
        void refused(RuntimeException problem);
    }

    /** One file that never rests delays the others by at most this many rest periods. */
    private static final int MOST_RESTS = 10;

    private final Workspace workspace;
    private final Request request;
    private final Duration rest;

    Watcher(Workspace workspace, Request request, Duration rest) {
        this.workspace = workspace;
        // Without retries a sync that has nothing new commits nothing, so its own commits cannot keep it going.
        this.request = request.withoutRetries();
        this.rest = rest;
    }

    /** Watches until the thread is interrupted. */
    public void watch(Progress progress, Listener listener) throws InterruptedException {
        Object synced = null;
        Object seen = null;
        long seenSince = 0;
        long dirtySince = System.nanoTime();
        while (true) {
            long now = System.nanoTime();
            Object look = look();
            long looking = System.nanoTime() - now;
            if (!look.equals(seen)) {
                seen = look;
                seenSince = now;
            }
            boolean settling = false;
            if (look.equals(synced)) {
                dirtySince = now;
            } else if (now - seenSince >= rest.toNanos() || now - dirtySince >= MOST_RESTS * rest.toNanos()) {
                synced = sync(progress, listener) ? look : null;
                dirtySince = System.nanoTime();
            } else {
                settling = true;
            }
            // Until a change shows, a huge folder is looked at less often, for a tenth of one processor at most.
            TimeUnit.NANOSECONDS.sleep(Math.max(rest.toNanos() / 4, settling ? 0 : 9 * looking));
        }
    }

    /** A value that differs whenever a sync might find something new. */
    private Object look() {
        List<Object> look = new ArrayList<>(List.of(workspace.weir().latest().commit()));
        try {
            Workflows.onDisk(workspace.root()).forEach(file -> look.add(FileStamp.of(file.in(workspace.root()))));
            look.add(new Inventory(workspace).survey().stamps());
        } catch (WeirException | UncheckedIOException e) {
            look.add(String.valueOf(e.getMessage()));
        }
        return look;
    }

    /** Says whether all that was there has been dealt with. */
    private boolean sync(Progress progress, Listener listener) {
        Sync sync = new Sync(workspace, request, "", rest, progress);
        try {
            listener.synced(sync.run());
        } catch (WeirException | UncheckedIOException e) {
            listener.refused(e);
        }
        return !sync.leftSome();
    }
}
