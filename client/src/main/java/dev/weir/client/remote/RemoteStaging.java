package dev.weir.client.remote;

import dev.weir.client.Edit;
import dev.weir.client.Receipt;
import dev.weir.client.Staging;
import dev.weir.client.wire.Ledger;
import dev.weir.client.wire.Transfer;
import dev.weir.objects.Commit;
import dev.weir.objects.Guids;
import java.util.List;

/** Content for a server, and the commits that refer to it. */
final class RemoteStaging extends Outbox implements Staging {
    private final Ledger ledger;

    RemoteStaging(Ledger ledger, Transfer transfer) {
        super(ledger::locate, transfer);
        this.ledger = ledger;
    }

    @Override
    public Receipt commit(List<Edit> edits, String message, boolean awaited) {
        // With nothing to do, as in most syncs, a reader's token is enough.
        return edits.isEmpty()
                ? Receipt.unchangedAt(ledger.latest())
                : deliver(content -> ledger.submit(Guids.next(), edits, message, content, awaited));
    }

    @Override
    public void replay(List<Commit> commits) {
        deliver(content -> {
            ledger.replay(commits, content);
            return commits;
        });
    }
}
