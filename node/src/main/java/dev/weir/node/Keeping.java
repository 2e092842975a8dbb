package dev.weir.node;

import dev.weir.content.Referred;
import dev.weir.engine.definition.Block;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Snapshot;
import dev.weir.metadata.care.Census;
import dev.weir.objects.Change;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.propagation.Proposal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** What must keep its content: all that is current, held or tagged, or that the decider measures from. */
record Keeping(Store store) {
    private MetadataServer server() {
        return store.server();
    }

    /** The bytes that steps may read again, each with the reason. */
    Map<Digest, String> inUse(Snapshot latest) {
        Map<Digest, String> reasons = new HashMap<>();
        for (Block block : store.engine().plans().of(latest, Proposal.NONE).blocks()) {
            server().rulings()
                    .anchor(block.name(), latest.position())
                    .ifPresent(ruling -> Referred.by(ruling, server().targets())
                            .forEach(content -> reasons.put(
                                    content.digest(),
                                    "the decider measures changes from them; run `weir sync --exact` first")));
        }
        server().holds()
                .openAt(latest.position())
                .forEach(hold ->
                        reasons.put(hold.entry().content().digest(), hold.entry() + " is held; reject it first"));
        latest.within(Name.ROOT)
                .forEach(
                        entry -> reasons.put(
                                entry.content().digest(),
                                entry + " has them, and is current; "
                                        + (entry.kind().isData()
                                                ? "remove it or store a corrected version first"
                                                : "change it and sync first, or store it again with `weir sync --force STEP`")));
        return reasons;
    }

    /** The derived versions that steps made, and whose bytes are stored and are nothing else's. Newest first. */
    List<Entry> oldResults() {
        Set<Digest> kept = new HashSet<>(inUse(server().latest()).keySet());
        server().commits()
                .tags()
                .values()
                .forEach(commit -> server().at(commit)
                        .within(Name.ROOT)
                        .forEach(entry -> kept.add(entry.content().digest())));
        Deque<Entry> results = new ArrayDeque<>();
        Census.read(
                server(),
                0,
                batch -> batch.forEach(commit -> {
                    Set<UUID> byStep = new HashSet<>();
                    commit.changes().stream()
                            .filter(Run.class::isInstance)
                            .map(Run.class::cast)
                            .filter(run -> run.outcome() != Run.Outcome.RECORDED)
                            .forEach(run -> byStep.add(run.id()));
                    for (Change change : commit.changes()) {
                        if (change instanceof Version version
                                && byStep.contains(version.generatedBy())
                                && version.hold() == null) {
                            results.push(version.entry());
                        } else if (!(change instanceof Change.Restored)) {
                            Referred.by(change).forEach(content -> kept.add(content.digest()));
                        }
                    }
                }));
        results.removeIf(version -> kept.contains(version.content().digest()));
        Set<Digest> stored = server().targets()
                .locate(results.stream()
                        .map(version -> version.content().digest())
                        .toList())
                .keySet();
        return results.stream()
                .filter(version -> stored.contains(version.content().digest()))
                .toList();
    }
}
