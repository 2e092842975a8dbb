package dev.weir.interchange;

import static dev.weir.interchange.CrateGraph.link;

import dev.weir.client.Weir;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Procedure;
import dev.weir.reports.Words;
import java.net.URLConnection;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes a crate by the Process Run Crate profile: each run is an action, whose instrument is its process. */
final class CrateMetadata {
    static final String FILE = "ro-crate-metadata.json";

    private static final String DEFERRED = "Deferred: it was not rerun on the latest inputs, since they were forecast"
            + " to leave the declared metrics within their tolerances.";

    private final Weir weir;
    private final Provenance provenance;
    private final CrateLayout layout;
    private final Map<Entry, byte[]> redacted;
    private final CrateGraph graph = new CrateGraph();

    CrateMetadata(Weir weir, Provenance provenance, CrateLayout layout, Map<Entry, byte[]> redacted) {
        this.weir = weir;
        this.provenance = provenance;
        this.layout = layout;
        this.redacted = redacted;
    }

    Sparse document(Deposit deposit) {
        Sparse descriptor = graph.entity(FILE, "CreativeWork").with("about", link("./"));
        Sparse root = root(deposit);
        List<Sparse> mentions = new ArrayList<>();
        layout.parts().forEach(this::part);
        for (Item item : provenance.items()) {
            if (!item.entry().kind().isData()) {
                mentions.add(definition(item));
            } else if (item.entry().content().mode() == Content.Mode.LINK) {
                mentions.add(symbolicLink(item));
            }
        }
        provenance.derivations().forEach(run -> mentions.add(action(run)));
        List<Sparse> specifications = new ArrayList<>(List.of(link("https://w3id.org/ro/crate/1.1")));
        List<Sparse> profiles = new ArrayList<>();
        if (!provenance.derivations().isEmpty()) {
            profiles.add(profile("https://w3id.org/ro/wfrun/process/", "Process Run Crate", "0.5"));
        }
        layout.mainWorkflow().ifPresent(workflow -> {
            Sparse workflowCrate =
                    profile("https://w3id.org/workflowhub/workflow-ro-crate/", "Workflow RO-Crate", "1.0");
            specifications.add(workflowCrate);
            profiles.add(profile("https://w3id.org/ro/wfrun/workflow/", "Workflow Run Crate", "0.5"));
            profiles.add(workflowCrate);
            root.with("mainEntity", link(layout.id(workflow)));
            mentions.add(0, new WorkflowRun(provenance, layout, graph).describe(workflow));
        });
        descriptor.with("conformsTo", specifications);
        root.with("conformsTo", profiles).with("mentions", mentions);
        return graph.document();
    }

    private Sparse root(Deposit deposit) {
        String subject = provenance.subject();
        boolean deferred = !provenance.deferred().isEmpty();
        String description = deposit.description().isBlank()
                ? subject + ", with the data, code and runs that it came from."
                : deposit.description();
        List<String> creators = deposit.creators().isEmpty()
                ? provenance.items().stream()
                        .map(item -> item.commit().author())
                        .distinct()
                        .toList()
                : deposit.creators();
        return graph.entity("./", "Dataset")
                .with("name", deposit.title().isBlank() ? subject : deposit.title())
                .with("description", description + (deferred ? " Some results are deferred, and marked so." : ""))
                .with("datePublished", deposit.published().truncatedTo(ChronoUnit.SECONDS))
                .with(
                        "license",
                        deposit.license().isEmpty()
                                ? "No licence has been given."
                                : graph.named(deposit.licenseUrl(), "CreativeWork", deposit.license()))
                .with("author", creators.stream().map(graph::person).toList())
                .with("hasPart", links(layout.parts().stream().map(Item::entry).toList()));
    }

    private Sparse profile(String base, String name, String version) {
        graph.entity(base + version, "CreativeWork").with("name", name).with("version", version);
        return link(base + version);
    }

    private Sparse version(Item item, String type) {
        Entry entry = item.entry();
        return graph.entity(layout.id(entry), type)
                .with("name", entry.name())
                .with("identifier", Item.URN + entry.id())
                .with("version", String.valueOf(entry.version()))
                .with("dateCreated", item.commit().time())
                .with("author", graph.person(item.commit().author()))
                .with("description", item.deferred() ? DEFERRED : item.commit().message())
                .with("creativeWorkStatus", item.deferred() ? "Deferred" : null)
                .with("additionalProperty", graph.values("attribute", item.attributes()));
    }

    private void part(Item item) {
        if (!item.isFile()) {
            version(item, "Dataset");
            return;
        }
        Entry entry = item.entry();
        byte[] changed = redacted.get(entry);
        Content content = changed == null ? entry.content() : Content.of(changed, Content.Mode.FILE);
        Sparse file = version(item, "File")
                .with("contentSize", String.valueOf(content.size()))
                .with("sha256", content.digest())
                .with("encodingFormat", mediaType(entry.name().fileName()));
        if (changed != null) {
            file.with("description", "Secrets and private paths in this copy read " + Redaction.MARK + ".");
        }
    }

    private static @Nullable String mediaType(String fileName) {
        // The JDK's table lacks these two.
        if (fileName.endsWith(".yaml")) {
            return "application/yaml";
        }
        return fileName.endsWith(".tsv")
                ? "text/tab-separated-values"
                : URLConnection.guessContentTypeFromName(fileName);
    }

    private Sparse symbolicLink(Item item) {
        String pointsTo = Gathering.text(weir, item.entry());
        String shown = pointsTo.startsWith("/")
                ? "an absolute path"
                : provenance.redaction().text(pointsTo);
        version(item, "CreativeWork").with("description", "A symbolic link to " + shown + ". It is not in this crate.");
        return link(layout.id(item.entry()));
    }

    private Sparse definition(Item item) {
        Entry entry = item.entry();
        boolean process = entry.kind() == Kind.PROCESS;
        Sparse definition =
                version(item, process ? "SoftwareApplication" : "CreativeWork").with("isBasedOn", links(item.used()));
        if (process) {
            Procedure procedure = provenance.procedure(entry);
            List<Sparse> tools = new ArrayList<>();
            procedure.tools().forEach((line, printed) -> {
                String id = layout.id(entry) + "/tool/" + (tools.size() + 1);
                graph.entity(id, "SoftwareApplication").with("name", line).with("version", printed);
                tools.add(link(id));
            });
            definition.with("description", procedure.command()).with("softwareRequirements", tools);
        }
        return link(layout.id(entry));
    }

    private Sparse action(Derivation run) {
        Procedure procedure = provenance.procedure(run.process());
        List<Sparse> objects = new ArrayList<>(links(run.inputs()));
        objects.addAll(graph.values("parameter", run.parameters()));
        String id = "#" + run.id();
        graph.entity(id, "CreateAction")
                .with("name", run.job() + " (" + Words.of(run.outcome()) + ")")
                .with("description", procedure.command())
                .with("instrument", link(layout.id(run.process())))
                .with("object", objects)
                .with("result", links(run.outputs()))
                .with("environment", graph.values("variable", procedure.variables()))
                .with("agent", graph.person(run.author()))
                .with("startTime", run.started())
                .with("endTime", run.ended())
                .with("actionStatus", WorkflowRun.COMPLETED);
        return link(id);
    }

    private List<Sparse> links(List<Entry> versions) {
        return versions.stream().map(version -> link(layout.id(version))).toList();
    }
}
