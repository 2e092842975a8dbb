package dev.weir.interchange;

import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Procedure;
import dev.weir.reports.Json;
import dev.weir.reports.Words;
import java.io.IOException;
import java.io.Writer;

/** W3C PROV-JSON. Versions are entities, processes are plans, runs are activities and authors are agents. */
public final class ProvJson {
    /** Beyond this, a run with many inputs and many outputs joins them only through its activity. */
    private static final long MOST_PAIRS = 10_000;

    private final Provenance provenance;
    private final Sparse document = new Sparse();

    public ProvJson(Provenance provenance) {
        this.provenance = provenance;
        document.child("prefix")
                .with("weir", "urn:weir:term:")
                .with("version", Item.URN)
                .with("run", "urn:uuid:")
                .with("author", "urn:weir:author:")
                .with("attr", "urn:weir:attribute:")
                .with("param", "urn:weir:parameter:")
                .with("env", "urn:weir:variable:");
        provenance.items().forEach(this::entity);
        provenance.derivations().forEach(this::activity);
    }

    public void write(Writer out) throws IOException {
        Json.writeIndented(document, out);
    }

    private void entity(Item item) {
        Entry entry = item.entry();
        Sparse entity = document.child("entity")
                .child(id(entry))
                .with("prov:label", entry)
                .with("weir:name", entry.name())
                .with("weir:version", entry.version())
                .with("weir:kind", Words.of(entry.kind()))
                .with("weir:sha256", item.sha256())
                .with("weir:size", item.size())
                .with("weir:commit", item.commit().number())
                .with("weir:stored", typed(item.commit().time(), "xsd:dateTime"))
                .with("weir:message", item.commit().message())
                .flag("weir:deferred", item.deferred());
        item.attributes().forEach((key, value) -> entity.with("attr:" + Iris.encode(key), value));
        if (!entry.kind().isData()) {
            entity.with("prov:type", typed("prov:Plan", "prov:QUALIFIED_NAME"));
        }
        if (entry.kind() == Kind.PROCESS) {
            plan(entity, provenance.procedure(entry));
        }
        relation("wasAttributedTo")
                .with("prov:entity", id(entry))
                .with("prov:agent", agent(item.commit().author()));
        item.used().forEach(used -> derivation(entry, used));
    }

    private static void plan(Sparse entity, Procedure procedure) {
        entity.with("weir:" + procedure.language().label(), procedure.command())
                .with("weir:directory", procedure.directory())
                .with(
                        "weir:tool",
                        procedure.tools().entrySet().stream()
                                .map(tool -> tool.getKey() + ": " + tool.getValue())
                                .toList());
        procedure.variables().forEach((name, value) -> entity.with("env:" + Iris.encode(name), value));
    }

    private void activity(Derivation run) {
        String id = "run:" + run.id();
        Sparse activity = document.child("activity")
                .child(id)
                .with("prov:label", run.job())
                .with("prov:startTime", run.started())
                .with("prov:endTime", run.ended())
                .with("weir:outcome", Words.of(run.outcome()));
        run.parameters().forEach((name, value) -> activity.with("param:" + Iris.encode(name), value));
        relation("wasAssociatedWith")
                .with("prov:activity", id)
                .with("prov:agent", agent(run.author()))
                .with("prov:plan", id(run.process()));
        run.inputs().forEach(input -> relation("used").with("prov:activity", id).with("prov:entity", id(input)));
        long inputs = run.inputs().size();
        long outputs = run.outputs().size();
        for (Entry output : run.outputs()) {
            relation("wasGeneratedBy")
                    .with("prov:entity", id(output))
                    .with("prov:activity", id)
                    .with("prov:time", run.ended());
            if (inputs * outputs <= Math.max(MOST_PAIRS, inputs + outputs)) {
                run.inputs().forEach(input -> derivation(output, input).with("prov:activity", id));
            }
        }
    }

    private Sparse derivation(Entry generated, Entry used) {
        return relation("wasDerivedFrom")
                .with("prov:generatedEntity", id(generated))
                .with("prov:usedEntity", id(used));
    }

    private Sparse relation(String kind) {
        Sparse relations = document.child(kind);
        return relations.child("_:" + kind + (relations.size() + 1));
    }

    private String agent(String author) {
        String id = "author:" + Iris.encode(author);
        document.child("agent").child(id).with("prov:label", author);
        return id;
    }

    private static String id(Entry version) {
        return "version:" + version.id();
    }

    private static Sparse typed(Object value, String type) {
        return new Sparse().with("$", value).with("type", type);
    }
}
