package dev.weir.node;

import dev.weir.engine.Plans;
import dev.weir.engine.definition.Plan;
import dev.weir.engine.evidence.Contents;
import dev.weir.engine.evidence.Lessons;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.Grounds;
import dev.weir.objects.Name;
import dev.weir.objects.Ruling;
import dev.weir.objects.propagation.Decided;
import dev.weir.objects.propagation.Deferral;
import dev.weir.objects.propagation.Proposal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads the decider's rulings back as of a commit. */
record Decisions(MetadataServer server, Plans plans, Snapshot snapshot) {
    /** A deferral whose block has left the workflows defers nothing: its steps are simply stale. */
    List<Deferral> standing() {
        List<Deferral> deferrals = new ArrayList<>();
        for (Ruling ruling : server.rulings().standingDeferrals(snapshot.position())) {
            Plan plan = plans.of(snapshot, Proposal.NONE);
            if (plan.blocks().stream().anyMatch(block -> block.name().equals(ruling.block()))) {
                deferrals.add(new Deferral(
                        decided(ruling), plan.outputsFrom(grounds(ruling).steps())));
            }
        }
        return deferrals;
    }

    /** The decisions on the block that makes an output, newest first. */
    List<Decided> on(Name output, int limit) {
        return plans.of(snapshot, Proposal.NONE).blocks().stream()
                .filter(block -> block.makes(output))
                .flatMap(block -> server.rulings().onUpdates(block.name(), snapshot.position(), limit).stream())
                .map(this::decided)
                .toList();
    }

    private Decided decided(Ruling ruling) {
        Grounds grounds = grounds(ruling);
        Map<String, Map<String, Double>> metrics = new TreeMap<>(grounds.metrics());
        if (grounds.lesson() != null) {
            Lessons.measured(grounds.lesson())
                    .forEach((metric, value) -> metrics.computeIfAbsent(metric, _ -> new LinkedHashMap<>())
                            .put(Lessons.VALUE, value));
        }
        return new Decided(
                server.commits().header(ruling.commit()), ruling.outcome(), grounds.reason(), metrics, grounds.tests());
    }

    private Grounds grounds(Ruling ruling) {
        return new Contents(server.targets(), Proposal.NONE).grounds(ruling);
    }
}
