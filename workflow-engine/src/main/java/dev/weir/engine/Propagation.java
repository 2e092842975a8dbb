package dev.weir.engine;

import dev.weir.engine.definition.Block;
import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Step;
import dev.weir.engine.evidence.Contents;
import dev.weir.engine.evidence.Screen;
import dev.weir.engine.execution.Executor;
import dev.weir.engine.execution.Site;
import dev.weir.metadata.JobRecord;
import dev.weir.metadata.MetadataServer;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Execution;
import dev.weir.objects.JobId;
import dev.weir.objects.Name;
import dev.weir.objects.Run;
import dev.weir.objects.propagation.Request;
import dev.weir.osd.Upload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the waves of one request share.
 *
 * @param since the latest commit when the request was made; a run after it already answers the request
 */
record Propagation(
        MetadataServer server,
        Request request,
        long since,
        Site site,
        Map<String, String> environment,
        UnderWay underWay,
        Upload upload,
        Executor executor,
        Tools tools,
        Reasons reasons,
        Contents contents) {
    int processors() {
        return site.processors(request.parallelism());
    }

    boolean demandsExact(Block block) {
        return request.exact()
                || block.steps().stream().anyMatch(step -> request.forced().contains(step.name()));
    }

    Screen screen(Plan plan, View view, Findings findings) {
        return new Screen(
                plan,
                contents,
                server.rulings(),
                view.snapshot().position(),
                findings.report().notices()::add);
    }

    /** On a server, a variable that nobody has stated would silently differ from the one that the step's author has set. */
    Optional<String> unstatedVariable(Step step) {
        return site.variablesFile()
                .flatMap(file -> step.variables().recorded().stream()
                        .filter(variable -> !environment.containsKey(variable))
                        .findFirst()
                        .map(variable -> "its variable " + variable + " is not set in the server's " + file
                                + "; add it there, or make it a parameter"));
    }

    /** The values of those of a step's secrets that are set. */
    Map<String, String> secretsOf(Step step) {
        Map<String, String> secrets = new HashMap<>(environment);
        secrets.keySet().retainAll(step.variables().secrets());
        return secrets;
    }

    /** Whether the job must run though it is up to date. It is forced once, however many waves follow. */
    boolean forces(JobId job, @Nullable JobRecord record) {
        return request.forced().contains(job.step()) && (record == null || record.commit() <= since);
    }

    /** An earlier run whose result may stand for this job's. */
    Optional<Run> reusable(Job job, @Nullable JobRecord record) {
        boolean mustRun =
                !job.step().cached() || forces(job.id(), record) || (record != null && record.failedOn(job.key()));
        return mustRun ? Optional.empty() : server.targets().result(job.key()).filter(this::hasItsOutputs);
    }

    private boolean hasItsOutputs(Run run) {
        return server.erasures().isEmpty()
                || upload.lacking(outputsOf(run).stream()
                                .map(Entry::content)
                                .filter(content -> !content.isEmpty())
                                .map(Content::digest)
                                .toList())
                        .isEmpty();
    }

    String reason(Job job, @Nullable JobRecord record) {
        return forces(job.id(), record) ? "it was forced" : reasons.of(job, record);
    }

    /** The versions that a run made. */
    List<Entry> outputsOf(Run run) {
        List<Entry> entries = new ArrayList<>();
        run.outputs().forEach(pin -> entries.addAll(server.expand(pin)));
        return entries;
    }

    /** What a run made, by name. */
    Map<Name, Content> contentsOf(Run run) {
        Map<Name, Content> contents = new TreeMap<>();
        outputsOf(run).forEach(entry -> contents.put(entry.name(), entry.content()));
        return contents;
    }

    /** How the job's last run failed, if it had the same key and is not to be tried again. */
    Optional<Execution> standingFailure(Job job, @Nullable JobRecord record) {
        return record != null
                        && record.failed() != null
                        && record.failedOn(job.key())
                        && (!request.retries() || record.commit() > since)
                ? Optional.of(server.targets().run(record.failed().run()).execution())
                : Optional.empty();
    }
}
