package dev.weir.node;

import dev.weir.client.Description;
import dev.weir.metadata.JobRecord;
import dev.weir.metadata.MetadataServer;
import dev.weir.objects.Entry;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.osd.Shard;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Gathers all that is known of some versions, with one question to each shard where that can be. */
final class Describing {
    private final MetadataServer server;
    private final Map<VersionId, Version> versions = new HashMap<>();
    private final Map<UUID, Run> runs = new HashMap<>();

    Describing(MetadataServer server) {
        this.server = server;
    }

    List<Description> all(List<Entry> entries) {
        List<Version> withNext = server.targets()
                .versions(entries.stream()
                        .map(entry -> new Shard.Span(entry.id().object(), entry.version(), entry.version() + 1))
                        .toList());
        withNext.forEach(version -> versions.put(version.id(), version));
        runs.putAll(server.targets().makersOf(withNext));
        return entries.stream().map(entry -> of(entry.id())).toList();
    }

    private Description of(VersionId id) {
        Version version = versions.computeIfAbsent(id, server.targets()::version);
        Run run = version.generatedBy() == null ? null : run(version.generatedBy());
        return new Description(
                version,
                server.commits().header(version.commit()),
                server.targets().attributes(id),
                versions.containsKey(id.next()),
                run,
                run == null ? null : runAfter(run).orElse(null),
                version.hold() == null ? null : server.holds().find(id).orElseThrow(),
                server.whyGone(version.entry().content()));
    }

    private Optional<Run> runAfter(Run run) {
        return server.jobs()
                .find(run.job())
                .map(record -> record.failed() != null ? record.failed() : record.good())
                .map(JobRecord.Attempt::run)
                .filter(latest -> !latest.equals(run.id()))
                .map(this::run);
    }

    private Run run(UUID id) {
        return runs.computeIfAbsent(id, server.targets()::run);
    }
}
