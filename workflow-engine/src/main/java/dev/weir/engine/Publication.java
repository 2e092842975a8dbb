package dev.weir.engine;

import dev.weir.content.ContentWriter;
import dev.weir.metadata.MetadataServer;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Guids;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.osd.Upload;
import dev.weir.versioning.Draft;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Writes a wave's results into one draft, and never over a newer wave's. */
final class Publication {
    private final MetadataServer server;
    private final Upload upload;
    private final Draft draft;
    private final long wave;
    private final boolean disturbed;
    private final Map<Bundle, Pin> pins = new HashMap<>();

    /** {@code disturbed} says whether others have committed since the wave was pinned at {@code wave}. */
    Publication(MetadataServer server, Upload upload, Draft draft, long wave, boolean disturbed) {
        this.upload = upload;
        this.server = server;
        this.draft = draft;
        this.wave = wave;
        this.disturbed = disturbed;
    }

    void add(Ledger.Result result) {
        Job job = result.job();
        if (disturbed && isOvertaken(job)) {
            result.outputs().forEach(output -> output.files().forEach(file -> file.publishAs(null)));
            return;
        }
        UUID id = Guids.next();
        Entry process = draft.define(
                Name.ofProcess(job.step().name()),
                Kind.PROCESS,
                job.process().content(),
                pins(job.process().code()));
        result.outputs().forEach(output -> replace(output, id));
        draft.record(new Run(
                id,
                job.id(),
                process,
                job.key(),
                wave,
                draft.number(),
                result.outcome(),
                result.reason(),
                job.parameters(),
                pins(job.inputs()),
                job.outputNames(),
                pins(result.outputs()),
                result.execution()));
    }

    /** Its claim keeps newer waves off the job itself, but one of them may have given its outputs to another job. */
    private boolean isOvertaken(Job job) {
        return !job.sources().stream().allMatch(Bundle::isPublished)
                || job.outputNames().stream()
                        .flatMap(name -> draft.within(name).stream())
                        .anyMatch(this::isFromNewerWave);
    }

    private boolean isFromNewerWave(Entry entry) {
        // A version that this very draft adds is not on a target yet, and is this wave's.
        List<Version> stored = server.targets().versions(entry.id().object(), entry.version(), entry.version());
        UUID run = stored.isEmpty() || stored.getFirst().commit() <= wave
                ? null
                : stored.getFirst().generatedBy();
        return run != null && server.targets().run(run).wave() > wave;
    }

    private void replace(Bundle output, UUID run) {
        Set<Name> made = new HashSet<>();
        output.files().forEach(file -> made.add(file.name()));
        for (Entry earlier : draft.within(output.name())) {
            if (earlier.kind() == Kind.DERIVED && !made.contains(earlier.name())) {
                draft.remove(earlier.name());
            }
        }
        output.files().forEach(file -> file.publishAs(versionOf(file, run)));
    }

    private Entry versionOf(Artifact file, UUID run) {
        return file.objection()
                .filter(_ -> draft.find(file.name()).isPresent())
                .map(reason -> draft.hold(
                                file.name(), file.content(), run, reason, ContentWriter.storeText(upload, reason))
                        .entry())
                .orElseGet(() -> draft.derive(file.name(), file.content(), run));
    }

    /** A ruling follows from the one before it, so it is dropped if another has come between. */
    void rule(Hearing.Conclusion conclusion) {
        if (!disturbed
                || server.rulings()
                        .last(conclusion.block(), draft.number())
                        .filter(last -> last.commit() > wave)
                        .isEmpty()) {
            draft.record(conclusion.ruling(conclusion.outcome(), draft.number(), upload));
        }
    }

    private List<Pin> pins(List<Bundle> bundles) {
        List<Pin> pinned = new ArrayList<>();
        bundles.forEach(bundle -> pinned.add(pins.computeIfAbsent(bundle, files -> files.pin(draft))));
        return pinned;
    }

    void retire(Retirement gone) {
        if (disturbed
                && server.jobs()
                        .find(gone.job())
                        .filter(record -> record.commit() <= wave)
                        .isEmpty()) {
            return;
        }
        draft.retire(gone.job());
        for (Name name : gone.withdrawn()) {
            draft.find(name)
                    .filter(entry -> entry.kind() == Kind.DERIVED && !(disturbed && isFromNewerWave(entry)))
                    .ifPresent(_ -> draft.remove(name));
        }
    }

    void defineWorkflow(Name name, Content manifest, Entry file) {
        if (!disturbed) {
            draft.define(name, Kind.WORKFLOW, manifest, List.of(file));
        }
    }
}
