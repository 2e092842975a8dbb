package dev.weir.engine;

import dev.weir.engine.definition.Step;
import dev.weir.engine.execution.Task;
import dev.weir.metadata.JobRecord;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Execution;
import dev.weir.objects.Fingerprint;
import dev.weir.objects.Guids;
import dev.weir.objects.JobId;
import dev.weir.objects.Name;
import dev.weir.objects.Procedure;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.NamePattern;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A job with everything that its result depends on.
 *
 * @param outputs literal names
 * @param key covers the process, the parameters, the match, each input's name, mode and content, and the output names
 */
record Job(
        Step step,
        JobId id,
        ProcessVersion process,
        Map<String, String> parameters,
        List<Bundle> inputs,
        List<NamePattern> outputs,
        Digest key) {
    static Job of(
            Step step,
            JobId id,
            ProcessVersion process,
            Map<String, String> parameters,
            List<Bundle> inputs,
            List<NamePattern> outputs) {
        return new Job(
                step,
                id,
                process,
                parameters,
                inputs,
                outputs,
                key(process.content(), parameters, id, inputs, outputs));
    }

    static Digest key(
            Content process, Map<String, String> parameters, JobId id, List<Bundle> inputs, List<NamePattern> outputs) {
        Fingerprint key = new Fingerprint()
                .add(process.digest())
                .add(parameters)
                .add(id.match())
                .add(inputs.size());
        // Sorted, since the order in which a file lists them means nothing.
        Map<Name, Digest> read = new TreeMap<>();
        inputs.forEach(input -> read.put(input.name(), input.digest()));
        read.forEach((name, digest) -> key.add(name.toString()).add(digest));
        Set<String> made = new TreeSet<>();
        outputs.forEach(output -> made.add(output.toString()));
        made.forEach(key::add);
        return key.digest();
    }

    List<Name> outputNames() {
        List<Name> names = new ArrayList<>();
        outputs.forEach(output -> names.add(output.base()));
        return names;
    }

    /** The code and the inputs. */
    List<Bundle> sources() {
        List<Bundle> sources = new ArrayList<>(process.code());
        sources.addAll(inputs);
        return sources;
    }

    /** Names the attempt that follows a record, so that whoever makes it again can find it still running. */
    UUID attemptAfter(@Nullable JobRecord record) {
        Fingerprint attempt =
                new Fingerprint().add(key).add(id.step()).add(record == null ? "" : Long.toString(record.commit()));
        return Guids.fromBytes(attempt.digest().toBytes());
    }

    Task task(UUID attempt, Map<String, String> secrets) {
        Map<String, String> variables = new HashMap<>(process.variables());
        variables.putAll(parameters);
        variables.putAll(id.match());
        Map<Name, Content> files = new TreeMap<>();
        for (Bundle source : sources()) {
            if (source.files().isEmpty()) {
                files.put(source.name(), Content.EMPTY_FOLDER);
            }
            source.files().forEach(file -> files.put(file.name(), file.content()));
        }
        Task task = new Task(
                attempt, step.command(), step.directory(), variables, secrets, files, outputs, step.resources());
        return step.language() == Procedure.Language.SQL ? SqlTask.of(task) : task;
    }

    JobReport report(JobReport.Action action, String reason, @Nullable Execution execution) {
        return new JobReport(id, action, reason, outputs, execution);
    }
}
