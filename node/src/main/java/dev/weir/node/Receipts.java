package dev.weir.node;

import dev.weir.client.Edit;
import dev.weir.client.Receipt;
import dev.weir.metadata.Landed;
import dev.weir.metadata.MetadataServer;
import dev.weir.objects.Change;
import dev.weir.objects.Entry;
import dev.weir.objects.Hold;
import dev.weir.objects.Name;
import dev.weir.objects.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Says what a commit did for its edits. A retry gets its first answer, but for the notices. */
final class Receipts {
    private final MetadataServer server;
    private final Landed landed;
    private final Receipt receipt;
    private final Map<Name, Entry> written = new HashMap<>();
    private final Map<Name, Hold> held = new HashMap<>();

    Receipts(MetadataServer server, Landed landed, List<String> notices) {
        this.server = server;
        this.landed = landed;
        this.receipt = new Receipt(
                landed.position(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), notices);
    }

    Receipt of(List<Edit> edits) {
        server.holds()
                .openAt(landed.position())
                .forEach(hold -> held.put(hold.entry().name(), hold));
        landed.changes().forEach(this::add);
        edits.forEach(this::add);
        return receipt;
    }

    private void add(Change change) {
        switch (change) {
            case Version version -> {
                receipt.added().add(version.entry());
                written.put(version.entry().name(), version.entry());
            }
            case Change.Removed removal -> receipt.removed().add(removal.entry());
            case Change.Moved move -> {
                receipt.removed().add(move.from());
                receipt.entries().add(move.from().named(move.to()));
            }
            case Change.Settled settled
            when settled.outcome() != Hold.Outcome.REPLACED ->
                receipt.holds().add(server.holds().find(settled.entry().id()).orElseThrow());
            default -> {}
        }
    }

    private void add(Edit edit) {
        switch (edit) {
            case Edit.Put put -> add(put.name());
            case Edit.Adopt adopt -> add(adopt.name());
            case Edit.Revert revert -> add(revert.earlier().name());
            case Edit.Supersede supersede -> add(supersede.old().name());
            case Edit.Derive derive -> derive.outputs().keySet().forEach(this::add);
            default -> {}
        }
    }

    /** A write that is not held ends any hold, so a hold that is still open is this edit's. */
    private void add(Name name) {
        if (held.containsKey(name)) {
            receipt.holds().add(held.get(name));
        } else if (written.containsKey(name)) {
            receipt.entries().add(written.get(name));
        } else {
            server.at(landed.position()).find(name).ifPresent(receipt.entries()::add);
        }
    }
}
