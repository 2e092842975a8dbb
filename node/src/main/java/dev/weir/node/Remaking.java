package dev.weir.node;

import dev.weir.content.Copying;
import dev.weir.metadata.MetadataServer;
import dev.weir.objects.Change;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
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
                store.engine().reproduce(result, 0, progress, (version, bytes) -> same.add(version.id()));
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
        return rerun(
                result,
                parallelism,
                content -> server.erasures()
                                .last(content.digest())
                                .filter(erasure -> erasure.change().why() == Change.Erased.Why.FREED)
                                .isPresent()
                        && !server.targets().contains(content.digest()));
    }

    private Reproduction rerun(Entry result, int parallelism, Predicate<Content> wanted) {
        Upload upload = store.server().targets().freshUpload();
        List<Content> restored = new ArrayList<>();
        Reproduction outcome = store.engine().reproduce(result, parallelism, progress, (version, bytes) -> {
            if (wanted.test(version.content())) {
                Copying.copy(version.content(), bytes, upload, count -> {});
                restored.add(version.content());
            }
        });
        store.restore(caller, upload, restored);
        return outcome;
    }
}
