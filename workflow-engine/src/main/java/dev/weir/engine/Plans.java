package dev.weir.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.content.ContentReader;
import dev.weir.content.PieceSource;
import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Workflow;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Proposal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads the plan of a snapshot. A command asks for it several times, so the last one is kept. */
public final class Plans {
    private final PieceSource store;
    private Map<Name, Digest> lastFiles = Map.of();
    private Plan last = new Plan(List.of());

    Plans(PieceSource store) {
        this.store = store;
    }

    /** The plan as it would be with a proposal's workflow files in place of the stored ones. */
    public synchronized Plan of(Snapshot snapshot, Proposal proposal) {
        Map<Name, Content> stored = new HashMap<>();
        Map<Name, Digest> files = new TreeMap<>();
        for (Entry file : snapshot.workflowFiles()) {
            if (!proposal.removed().contains(file.name())) {
                stored.put(file.name(), file.content());
                files.put(file.name(), file.content().digest());
            }
        }
        proposal.workflows().forEach((name, text) -> files.put(name, Digest.of(text.getBytes(UTF_8))));
        if (!files.equals(lastFiles)) {
            List<Workflow> workflows = new ArrayList<>();
            for (Name name : files.keySet()) {
                String text = proposal.workflows().get(name);
                workflows.add(Workflow.read(
                        name,
                        text != null
                                ? text
                                : ContentReader.text(store, requireNonNull(stored.get(name)), name.toString())));
            }
            last = new Plan(workflows);
            lastFiles = files;
        }
        return last;
    }
}
