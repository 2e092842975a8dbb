package dev.weir.node;

import dev.weir.client.Care;
import dev.weir.client.Mender;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Submission;
import dev.weir.metadata.care.Collector;
import dev.weir.metadata.care.Inspection;
import dev.weir.objects.Change;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.WeirException;
import dev.weir.objects.care.Cleaning;
import dev.weir.objects.care.Collected;
import dev.weir.objects.care.Health;
import dev.weir.objects.care.Purge;
import dev.weir.objects.propagation.Progress;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Looks after a store for one caller. */
record Keeper(Store store, Caller caller) implements Care {
    private MetadataServer server() {
        return store.server();
    }

    @Override
    public Health verify(Progress progress) {
        return Inspection.of(server(), false, progress).health();
    }

    @Override
    public Mending mend() {
        return new OwnMending();
    }

    private final class OwnMending extends Filling implements Mending {
        OwnMending() {
            super(server().targets().freshUpload());
        }

        @Override
        public void commit(List<Content> contents) {
            store.restore(caller, upload, contents);
        }
    }

    @Override
    public Health repair(Progress progress) {
        Health found = verify(progress);
        if (found.isSound()) {
            return found;
        }
        // An index still knows where the pieces of a pack with a damaged table lie, so they are saved before it is
        // rebuilt.
        List<String> notes = new ArrayList<>();
        new Mender(this, found).from(server().targets(), "what could be read of its pack", notes::add);
        Inspection inspection = Inspection.of(server(), true, progress);
        notes.addAll(inspection.health().notes());
        List<Entry> results = inspection.health().damage().stream()
                .map(Health.Damage::version)
                .filter(Objects::nonNull)
                .filter(version -> version.kind() == Kind.DERIVED)
                .toList();
        new Remaking(store, caller, progress)
                .restore(results)
                .forEach(version -> notes.add(version + " was made again by its step"));
        inspection = results.isEmpty() ? inspection : Inspection.of(server(), false, progress);
        if (inspection.health().damage().isEmpty() && !inspection.badPacks().isEmpty()) {
            new Collector(server(), List.of(), 0)
                    .doomWaste(inspection.badPacks())
                    .collect(caller.author(), "Replace damaged packs", progress);
        }
        Health left = verify(progress);
        notes.addAll(left.notes());
        return new Health(
                left.commits(),
                left.versions(),
                left.bytes(),
                left.faults(),
                left.damage(),
                notes.stream().distinct().toList());
    }

    @Override
    public Collected collect(Cleaning cleaning, Progress progress) {
        if (!cleaning.dryRun() && !verify(progress).isSound()) {
            throw WeirException.damaged("the store is damaged, so nothing was collected; `weir verify` says where");
        }
        long since = server().latest().position();
        try {
            return collect(cleaning, since, progress);
        } catch (WeirException e) {
            server().latest();
            throw e.problem() != WeirException.Problem.UNAVAILABLE
                            && server().erasures().lastCollection() > since
                    ? Collector.overtaken()
                    : e;
        }
    }

    private Collected collect(Cleaning cleaning, long since, Progress progress) {
        List<Entry> old = cleaning.freesResults() ? new Keeping(store).oldResults() : List.of();
        List<Entry> freed = cleaning.dryRun() ? old : new Remaking(store, caller, progress).prove(old);
        Collector collector = new Collector(
                        server(),
                        freed.stream()
                                .map(version -> new Change.Erased(version, version.content(), Change.Erased.Why.FREED))
                                .toList(),
                        since)
                .doomWaste(Set.of())
                .doomSmallPacks()
                .doomStrays(Instant.now().minus(cleaning.grace()));
        return cleaning.dryRun()
                ? collector.estimate()
                : collector.collect(caller.author(), "Collect garbage", progress);
    }

    @Override
    public Purge previewPurge(Entry version, boolean log) {
        return new Purging(store).plan(version, log).summary();
    }

    @Override
    public Purge purge(Entry version, boolean log, String reason, Progress progress) {
        if (reason.isBlank()) {
            throw WeirException.invalid("a purge needs a reason, for its record; add -m");
        }
        Purging.Plan plan = new Purging(store).plan(version, log);
        Inspection inspection = Inspection.of(server(), false, progress);
        Set<Content> going =
                plan.erasures().stream().map(Change.Erased::content).collect(Collectors.toSet());
        // Giving up on a version that is lost is how a store becomes sound again. Its pack goes once nothing else is
        // lost.
        boolean restIsWhole =
                inspection.health().damage().stream().allMatch(damage -> going.contains(damage.content()));
        if (!restIsWhole
                && inspection.health().damage().stream().noneMatch(damage -> going.contains(damage.content()))) {
            throw WeirException.damaged("the store is damaged, so nothing was purged; `weir verify` says where");
        }
        if (!restIsWhole) {
            server().commit(Submission.ofUpkeep(
                    caller.author(), reason, server().targets().upload(), () -> List.copyOf(plan.erasures())));
            throw WeirException.damaged(
                    "it is recorded as purged, but other content is damaged too; what is left of its bytes goes with the first gc once the store is sound");
        }
        // Any pack may hold a second copy, even one that a crash has left behind.
        new Collector(server(), plan.erasures(), plan.position())
                .doomWaste(inspection.badPacks())
                .doomStrays(Instant.MAX)
                .collect(caller.author(), reason, progress);
        return plan.summary();
    }
}
