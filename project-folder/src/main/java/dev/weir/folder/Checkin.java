package dev.weir.folder;

import dev.weir.client.Edit;
import dev.weir.client.Receipt;
import dev.weir.client.Transaction;
import dev.weir.content.LocalFile;
import dev.weir.objects.Attributes;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stores a folder's changes in one commit, and remembers what the folder and the store then agree on. */
final class Checkin {
    private final Workspace workspace;
    private final Transaction transaction;
    /** Taken before any file is read. */
    private final long started;

    private final List<Edit> puts = new ArrayList<>();
    private final Map<Name, Optional<Baseline>> agreed = new LinkedHashMap<>();

    Checkin(Workspace workspace) {
        this.workspace = workspace;
        this.transaction = workspace.weir().begin();
        this.started = workspace.clock().now();
    }

    Transaction transaction() {
        return transaction;
    }

    long started() {
        return started;
    }

    /** Takes a survey's verdicts. Each holds only if the store still has what the survey saw. */
    void add(List<Comparison> comparisons, Attributes attributes) {
        for (Comparison comparison : comparisons) {
            Name name = comparison.name();
            Entry stored = comparison.stored();
            LocalFile file = comparison.file();
            if (comparison.verdict() == Verdict.REMOVE || comparison.verdict() == Verdict.STORE) {
                transaction.add(new Edit.Expect(name, stored == null ? null : stored.id()));
            }
            if (comparison.verdict() == Verdict.REMOVE) {
                transaction.add(new Edit.Remove(name));
                agreed.put(name, Optional.empty());
            } else if (file != null && comparison.verdict() == Verdict.STORE) {
                put(name, file, attributes);
            } else if (file != null && comparison.verdict() == Verdict.SAME) {
                refresh(name, file, comparison.baseline(), attributes);
            }
        }
    }

    private void refresh(Name name, LocalFile file, @Nullable Baseline baseline, Attributes attributes) {
        if (!attributes.values().isEmpty()) {
            put(name, file, attributes);
        } else if (baseline == null || !file.stamp().equals(baseline.stamp())) {
            agreed.put(name, Optional.of(baselineOf(file)));
        }
    }

    /** Stores a file whose content has gone to the transaction, whatever the store has now. */
    void put(Name name, LocalFile file, Attributes attributes) {
        puts.add(new Edit.Put(name, file.content(), attributes));
        agreed.put(name, Optional.of(baselineOf(file)));
    }

    /** Makes an output a source. If its file is absent, that must not then look like the user's removal of it. */
    void adopt(Name name, boolean present) {
        transaction.add(new Edit.Adopt(name));
        if (!present) {
            agreed.put(name, Optional.empty());
        }
    }

    private Baseline baselineOf(LocalFile file) {
        return new Baseline(file.content(), file.stamp().changed() < started ? file.stamp() : null);
    }

    /** Puts go after removals, so that a file can take the place of a folder, and the other way round. */
    Receipt commit(String message) {
        puts.forEach(transaction::add);
        Receipt receipt = transaction.commit(message);
        agreed.forEach((name, baseline) -> baseline.ifPresentOrElse(
                known -> workspace.baselines().set(name, known),
                () -> workspace.baselines().forget(name)));
        return receipt;
    }
}
