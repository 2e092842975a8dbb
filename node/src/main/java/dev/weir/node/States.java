package dev.weir.node;

import dev.weir.client.State;
import dev.weir.client.Status;
import dev.weir.engine.Engine;
import dev.weir.metadata.JobRecord;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Execution;
import dev.weir.objects.Hold;
import dev.weir.objects.Lineage;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.VersionId;
import dev.weir.objects.propagation.Deferral;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Report;
import dev.weir.objects.propagation.Request;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Works out each data object's state from a forecast, and from what recorded derivations once read. */
final class States {
    private final MetadataServer server;
    private final Engine engine;
    private final Proposal proposal;
    private final Snapshot snapshot;
    /** The names that are not current. */
    private final Map<Name, Status> marks = new HashMap<>();

    States(MetadataServer server, Engine engine, Proposal proposal) {
        this.server = server;
        this.engine = engine;
        this.proposal = proposal;
        this.snapshot = server.latest();
    }

    List<Status> of(Request request) {

        // A recorded result is stale through any file that it read, and no workflow says which those are.
        Request asked =
                request.scope() == Request.Scope.NEEDED_FOR && server.jobs().hasRecorded()
                        ? Request.everything()
                        : request;
        Report forecast = engine.forecast(snapshot, asked.withoutRetries(), proposal);
        Set<Name> changed = proposal.changed().keySet();
        for (Hold hold : server.holds().openAt(snapshot.position())) {
            if (!changed.contains(hold.entry().name())) {
                mark(
                        hold.entry().name(),
                        State.HELD,
                        "version " + hold.entry().version() + " looks wrong. " + hold.reason(),
                        null);
            }
        }
        forecast.withdrawn().forEach(name -> mark(name, State.STALE, "no step makes it any longer", null));
        forecast.jobs().forEach(this::mark);
        markRecorded();
        server.holds().all().stream()
                .filter(this::isRejectedResult)
                .forEach(hold -> mark(
                        hold.entry().name(),
                        State.STALE,
                        "its step made version " + hold.entry().version()
                                + ", which was rejected; correct the step or its inputs",
                        null));
        for (Deferral deferral : new Decisions(server, engine.plans(), snapshot).standing()) {
            deferral.outputs()
                    .forEach(output -> storedUnder(output)
                            .forEach(name -> mark(
                                    name, State.DEFERRED, deferral.decision().reason(), null)));
        }
        return statesWithin(request.concerned());
    }

    private List<Status> statesWithin(Set<Name> wanted) {
        List<Status> states = new ArrayList<>();
        for (Name scope : wanted) {
            if (scope.isRoot() || !scope.parent().isWithinAny(wanted)) {
                for (Entry entry : snapshot.within(scope)) {
                    if (entry.kind().isData() && isCurrent(entry.name())) {
                        states.add(new Status(entry.name(), entry.version(), State.CURRENT, "", null));
                    }
                }
            }
        }
        marks.values().stream()
                .filter(status -> status.name().isWithinAny(wanted))
                .forEach(states::add);
        states.sort(Comparator.comparing(Status::name));
        return states;
    }

    /** Whether a rejected version is still the last word of the job that made it. */
    private boolean isRejectedResult(Hold hold) {
        UUID made = hold.outcome() == Hold.Outcome.REJECTED
                ? server.targets().version(hold.entry().id()).generatedBy()
                : null;
        return made != null
                && server.jobs()
                        .find(server.targets().run(made).job())
                        .map(JobRecord::good)
                        .filter(last -> last.run().equals(made))
                        .isPresent();
    }

    private void mark(JobReport job) {
        State state = switch (job.action()) {
            case FAILED -> State.FAILED;
            case BLOCKED -> State.BLOCKED;
            default -> State.STALE;
        };
        String reason = switch (job.action()) {
            case FAILED -> "step " + job.job() + " failed: " + job.reason();
            case WILL_DEFER -> "its inputs have changed a little, and the next sync will defer it";
            default -> job.reason();
        };
        for (NamePattern output : job.outputs()) {
            List<Name> names = storedUnder(output);
            if (names.isEmpty() && output.isLiteral()) {
                names.add(output.base());
            }
            names.forEach(name -> mark(name, state, reason, job.execution()));
        }
    }

    private List<Name> storedUnder(NamePattern pattern) {
        return snapshot.within(pattern.base()).stream()
                .map(Entry::name)
                .filter(name -> name.isData() && (name.equals(pattern.base()) || pattern.covers(name)))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** The first reason given for a name stands. Says whether this one was the first. */
    private boolean mark(Name name, State state, String reason, @Nullable Execution failure) {
        if (!isCurrent(name)) {
            return false;
        }
        marks.put(name, new Status(name, snapshot.find(name).map(Entry::version).orElse(0), state, reason, failure));
        return true;
    }

    private boolean isCurrent(Name name) {
        return !marks.containsKey(name);
    }

    /** No forecast covers recorded outputs, nor what steps have built on them while they are stale. */
    private void markRecorded() {
        Map<VersionId, UUID> recorded = server.jobs().recorded();
        if (recorded.isEmpty()) {
            return;
        }
        Map<UUID, Entry> byObject = new HashMap<>();
        snapshot.within(Name.ROOT).stream()
                .filter(entry -> entry.kind().isData())
                .forEach(entry -> byObject.put(entry.id().object(), entry));
        Map<UUID, Run> runs = new HashMap<>();
        Deque<Entry> stale = new ArrayDeque<>();
        recorded.forEach((id, runId) -> {
            Entry output = byObject.get(id.object());
            if (output != null && output.id().equals(id)) {
                movedOn(runs.computeIfAbsent(runId, server.targets()::run), byObject)
                        .filter(reason -> mark(output.name(), State.STALE, reason, null))
                        .ifPresent(_ -> stale.add(output));
            }
        });
        if (!stale.isEmpty()) {
            for (Entry built : server.lineage(List.copyOf(stale), Lineage.Direction.DOWN, Integer.MAX_VALUE)
                    .versions()) {
                Entry now = byObject.get(built.id().object());
                if (now != null && now.id().equals(built.id())) {
                    mark(now.name(), State.STALE, "it is built on a recorded result that is stale", null);
                }
            }
        }
    }

    private Optional<String> movedOn(Run run, Map<UUID, Entry> byObject) {
        for (Pin pin : run.inputs()) {
            Entry read = (Entry) pin;
            Entry now = byObject.get(read.id().object());
            boolean rewritten = run.declaredOutputs().contains(read.name());
            if (!rewritten && (now == null || hasMovedOn(now, read.content()))) {
                return Optional.of(
                        "it was recorded from " + read + ", which has moved on; run " + run.job() + " again");
            }
        }
        return Optional.empty();
    }

    private boolean hasMovedOn(Entry now, Content read) {
        return !proposal.changed().getOrDefault(now.name(), now.content()).equals(read)
                || proposal.removed().contains(now.name())
                || !isCurrent(now.name());
    }
}
