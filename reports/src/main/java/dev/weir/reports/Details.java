package dev.weir.reports;

import dev.weir.client.Description;
import dev.weir.client.Revision;
import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.Execution;
import dev.weir.objects.Lineage;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import java.util.List;

/** All that is known of one version, under the names of its extended attributes. */
public record Details(Weir weir) {
    public Fields of(Entry entry) {
        Description description = weir.describe(entry);
        Version version = description.version();
        Fields fields = Views.of(entry)
                .with("guid", entry.id().object())
                .and(Views.of(description.commit()))
                .with("note", version.note())
                .with("previous-version", entry.version() > 1 ? entry.name() + "@" + (entry.version() - 1) : null)
                .with("next-version", description.next() ? entry.name() + "@" + (entry.version() + 1) : null)
                .with("used", Pins.underPresentNames(weir, version.used()))
                .with("used-by", usersOf(entry))
                .with("attributes", Views.of(description.attributes()));
        if (!description.erased().isEmpty()) {
            fields.with("erased", description.erased());
        }
        if (description.hold() != null) {
            fields.with("hold", Views.of(description.hold()));
        }
        new Caveats(weir.latest())
                .deferralOf(entry)
                .ifPresent(deferral -> fields.with("deferred", Views.of(deferral.decision())));
        if (!entry.kind().isData()) {
            fields.with("definition", text(entry));
        }
        if (description.run() != null) {
            fields.with("generated-by", of(description.run()));
        }
        Run later = description.laterRun();
        return later != null && !description.next() ? fields.with("latest-run", of(later)) : fields;
    }

    public Fields ofFolder(Revision.Resolved folder) {
        return new Fields()
                .with("name", folder.name())
                .with("kind", "folder")
                .with(
                        "size",
                        folder.entries().stream()
                                .mapToLong(file -> file.content().size())
                                .sum())
                .with("files", folder.entries());
    }

    private Fields of(Run run) {
        Execution execution = run.execution();
        return Views.of(run.job())
                .with("run", run.id())
                .with("outcome", Words.of(run.outcome()))
                .with("reason", run.reason())
                .with("process", run.process())
                .with("definition", text(run.process()))
                .with("parameters", Views.of(run.parameters()))
                .with("used", Pins.underPresentNames(weir, run.inputs()))
                .with("outputs", Pins.underPresentNames(weir, run.outputs()))
                .with("host", execution.host())
                .with("program", execution.program())
                .with("started", execution.started())
                .with("seconds", Views.seconds(execution))
                .with("exit-status", execution.exitStatus())
                .with("failure", execution.failure())
                .with("log", weir.log(execution));
    }

    private List<String> usersOf(Entry entry) {
        Graph graph = new Graph(weir.lineage(List.of(entry), Lineage.Direction.DOWN, 1));
        return graph.after(entry.id().toString()).stream().map(graph::label).toList();
    }

    private String text(Entry definition) {
        return weir.text(definition.content());
    }
}
