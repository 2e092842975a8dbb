package dev.weir.node;

import dev.weir.content.Copying;
import dev.weir.metadata.MetadataServer;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Lineage;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Reproduction;
import dev.weir.osd.Upload;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Runs results' histories again, to find out whether their bytes come back and to store those that do. */
record Remaking(Store store, Caller caller, Progress progress) {
    /** Those that came out the same. One rerun vouches for every step on its way, so the newest should come first. */
    List<Entry> prove(List<Entry> results) {
        Set<VersionId> same = new HashSet<>();
        for (Entry result : results) {
            if (!same.contains(result.id())) {
                try {
                    store.engine().reproduce(result, 0, progress, (version, _) -> same.add(version.id()));
                } catch (WeirException e) {
                    // A definition in its history has been purged, so it is kept.
                    e.requireDamage();
                }
            }
        }
        Set<Digest> doubtful = results.stream()
                .filter(result -> !same.contains(result.id()))
                .map(result -> result.content().digest())
                .collect(Collectors.toSet());
        return results.stream()
                .filter(result -> !doubtful.contains(result.content().digest()))
                .toList();
    }

    /** Gives those that are whole again. */
    List<Entry> restore(List<Entry> damaged) {
        Set<Content> wanted = damaged.stream().map(Entry::content).collect(Collectors.toSet());
        for (Entry result : damaged) {
            try {
                if (wanted.contains(result.content())) {
                    rerun(result, 0, wanted::remove);
                }
            } catch (WeirException e) {
                // A program recorded it, or its step's own definition is damaged.
                if (e.problem() != WeirException.Problem.INVALID) {
                    e.requireDamage();
                }
            }
        }
        return damaged.stream()
                .filter(result -> !wanted.contains(result.content()))
                .toList();
    }

    /** Brings back what garbage collection has freed on the way, and never what was purged. */
    Reproduction reproduce(Entry result, int parallelism) {
        MetadataServer server = store.server();
        if (!server.erasures().isEmpty()) {
            for (Entry origin : server.lineage(List.of(result), Lineage.Direction.UP, Integer.MAX_VALUE)
                    .versions()) {
                String why = origin.kind() == Kind.DERIVED ? "" : server.whyGone(origin.content());
                if (!why.isEmpty()) {
                    throw WeirException.notFound(result + " cannot be made again without " + origin + ": " + why);
                }
            }
        }
        return rerun(result, parallelism, store::isFreed);
    }

    private Reproduction rerun(Entry result, int parallelism, Predicate<Content> wanted) {
        Upload upload = store.server().targets().freshUpload();
        List<Content> restored = new ArrayList<>();
        Reproduction outcome = store.engine().reproduce(result, parallelism, progress, (version, bytes) -> {
            if (wanted.test(version.content())) {
                Copying.copy(version.content(), bytes, upload, _ -> {});
                restored.add(version.content());
            }
        });
        store.restore(caller, upload, restored);
        return outcome;
    }
}
