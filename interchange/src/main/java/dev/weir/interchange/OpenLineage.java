package dev.weir.interchange;

import dev.weir.objects.Entry;
import dev.weir.objects.Procedure;
import dev.weir.objects.VersionId;
import dev.weir.reports.Json;
import dev.weir.reports.Words;
import java.io.IOException;
import java.io.Writer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** OpenLineage events: a start and a completion for each run, and a dataset event for what was only stored. */
public final class OpenLineage {
    private static final String PRODUCER = "urn:weir:export";
    private static final String SPEC = "https://openlineage.io/spec/2-0-2/OpenLineage.json#/$defs/";

    private final Provenance provenance;
    private final String namespace;

    /** {@code namespace} is that of the jobs and the datasets, and keeps one project's names apart from another's. */
    public OpenLineage(Provenance provenance, String namespace) {
        this.provenance = provenance;
        this.namespace = namespace;
    }

    /** Writes one event a line, as OpenLineage's own file transport does. */
    public void write(Writer out) throws IOException {
        for (Sparse event : events()) {
            out.write(Json.text(event));
            out.write('\n');
        }
    }

    List<Sparse> events() {
        List<Sparse> events = new ArrayList<>();
        Set<VersionId> made = provenance.made();
        for (Entry origin : provenance.origins()) {
            if (!made.contains(origin.id())) {
                events.add(
                        event("DatasetEvent", provenance.item(origin).commit().time())
                                .with("dataset", dataset(origin)));
            }
        }
        for (Derivation run : provenance.derivations()) {
            events.add(runEvent(run, "START", run.started()));
            events.add(runEvent(run, "COMPLETE", run.ended()).with("outputs", datasets(run.outputs())));
        }
        return events;
    }

    private static Sparse event(String type, Instant time) {
        return new Sparse().with("eventTime", time).with("producer", PRODUCER).with("schemaURL", SPEC + type);
    }

    private Sparse runEvent(Derivation run, String type, Instant time) {
        Sparse facet = facet(SPEC + "RunFacet")
                .with("outcome", Words.of(run.outcome()))
                .with("author", run.author())
                .with("match", run.job().match())
                .with("parameters", run.parameters());
        return event("RunEvent", time)
                .with("eventType", type)
                .with("run", new Sparse().with("runId", run.id()).with("facets", Map.of("weir_run", facet)))
                .with("job", job(run))
                .with("inputs", datasets(run.inputs()));
    }

    private Sparse job(Derivation run) {
        Procedure procedure = provenance.procedure(run.process());
        Sparse facets = new Sparse()
                .with(
                        "weir_process",
                        facet(SPEC + "JobFacet")
                                .with("id", run.process().id())
                                .with("version", run.process().version())
                                .with(
                                        "code",
                                        datasets(provenance.item(run.process()).used()))
                                .with("directory", procedure.directory())
                                .with("env", procedure.variables())
                                .with("tools", procedure.tools()));
        if (!procedure.command().isEmpty()) {
            facets.with(
                    "sourceCode",
                    standardFacet("SourceCodeJobFacet")
                            .with("language", Words.of(procedure.language()))
                            .with("sourceCode", procedure.command()));
        }
        return named(run.job().step()).with("facets", facets);
    }

    private List<Sparse> datasets(List<Entry> versions) {
        return versions.stream().map(this::dataset).toList();
    }

    private Sparse dataset(Entry version) {
        Item item = provenance.item(version);
        Sparse dataset = named(version.name().toString());
        dataset.child("facets")
                .with(
                        "version",
                        standardFacet("DatasetVersionDatasetFacet")
                                .with("datasetVersion", String.valueOf(version.version())))
                .with(
                        "weir_version",
                        facet(SPEC + "DatasetFacet")
                                .with("id", version.id())
                                .with("kind", Words.of(item.entry().kind()))
                                .with("sha256", item.sha256())
                                .with("size", item.size())
                                .with("attributes", item.attributes())
                                .flag("deferred", item.deferred()));
        return dataset;
    }

    private Sparse named(String name) {
        return new Sparse().with("namespace", namespace).with("name", name);
    }

    private static Sparse standardFacet(String name) {
        return facet("https://openlineage.io/spec/facets/1-0-1/" + name + ".json#/$defs/" + name);
    }

    private static Sparse facet(String schema) {
        return new Sparse().with("_producer", PRODUCER).with("_schemaURL", schema);
    }
}
