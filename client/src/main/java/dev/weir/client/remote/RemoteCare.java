package dev.weir.client.remote;

import dev.weir.client.Care;
import dev.weir.client.wire.Ledger;
import dev.weir.client.wire.Transfer;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.care.Cleaning;
import dev.weir.objects.care.Collected;
import dev.weir.objects.care.Health;
import dev.weir.objects.care.Purge;
import dev.weir.objects.propagation.Progress;
import java.util.List;

/** Looks after a project on a server. */
record RemoteCare(Care calls, Ledger ledger, Transfer transfer) implements Care {
    /** It asks for no piece's place, and so sends them all. */
    private final class RemoteMending extends Outbox implements Mending {
        RemoteMending() {
            super(_ -> List.of(), transfer);
        }

        @Override
        public void commit(List<Content> contents) {
            deliver(content -> {
                ledger.restore(contents, content);
                return contents;
            });
        }
    }

    @Override
    public Mending mend() {
        return new RemoteMending();
    }

    @Override
    public Health verify(Progress progress) {
        return calls.verify(progress);
    }

    @Override
    public Health repair(Progress progress) {
        return calls.repair(progress);
    }

    @Override
    public Collected collect(Cleaning cleaning, Progress progress) {
        return calls.collect(cleaning, progress);
    }

    @Override
    public Purge previewPurge(Entry version, boolean log) {
        return calls.previewPurge(version, log);
    }

    @Override
    public Purge purge(Entry version, boolean log, String reason, Progress progress) {
        return calls.purge(version, log, reason, progress);
    }
}
