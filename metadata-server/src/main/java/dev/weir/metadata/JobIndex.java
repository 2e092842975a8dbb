package dev.weir.metadata;

import dev.weir.objects.Change;
import dev.weir.objects.Entry;
import dev.weir.objects.Guids;
import dev.weir.objects.JobId;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.VersionId;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Fields;
import dev.weir.sqlite.Table;
import dev.weir.sqlite.Tuple;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The last runs of each job, and of each recorded derivation's outputs. Staleness is computed from these. */
public final class JobIndex {

    /** Job: its good and its failed attempt, wave, commit, outputs. */
    private final Table jobs;
    /** An output and a step, for each that a job has ever declared. */
    private final Table outputs;

    /** Object: its last recorded version, and the run. */
    private final Table recorded;

    JobIndex(Database database) {
        jobs = database.table('j');
        outputs = database.table('O');
        recorded = database.table('J');
    }

    void apply(Change change) {
        if (change instanceof Change.Retired retired) {
            jobs.remove(keyOf(retired.job()));
        } else if (change instanceof Run run && run.outcome() == Run.Outcome.RECORDED) {
            for (Pin output : run.outputs()) {
                for (Entry entry : output.listed()) {
                    recorded.put(
                            new Tuple().add(entry.id().object()),
                            new Tuple().add(entry.id()).add(run.id()));
                }
            }
        } else if (change instanceof Run run) {
            addAttempt(run);
        }
    }

    private void addAttempt(Run run) {
        JobRecord.Attempt attempt = new JobRecord.Attempt(run.id(), run.key());
        boolean failed = run.outcome() == Run.Outcome.FAILED;
        Tuple record = new Tuple();
        add(record, failed ? find(run.job()).map(JobRecord::good).orElse(null) : attempt);
        add(record, failed ? attempt : null);
        record.add(run.wave()).add(run.commit());
        run.declaredOutputs().forEach(record::add);
        jobs.put(keyOf(run.job()), record);
        run.declaredOutputs()
                .forEach(output ->
                        outputs.add(new Tuple().add(output).add(run.job().step())));
    }

    /** The steps that have jobs. */
    public Set<String> steps() {
        return new HashSet<>(jobs.all().list(Fields::text));
    }

    public List<JobRecord> of(String step) {
        return jobs.under(new Tuple().add(step)).list(row -> record(job(step, row), row));
    }

    /** The steps that have ever had an output at, above or beneath a name. */
    public Set<String> stepsAround(Name name) {
        Set<String> steps = new HashSet<>();
        outputs.startingWith(name.isRoot() ? "" : name + "/").forEach(row -> {
            row.name();
            steps.add(row.text());
        });
        for (Name above = name; !above.isRoot(); above = above.parent()) {
            steps.addAll(outputs.under(new Tuple().add(above)).list(Fields::text));
        }
        return steps;
    }

    public Optional<JobRecord> find(JobId job) {
        return jobs.get(keyOf(job)).map(row -> record(job, row));
    }

    /** For each object that a recorded derivation has made: its last such version, and the last run to give it. */
    public Map<VersionId, UUID> recorded() {
        return recorded.all()
                .skipping(Guids.BYTES)
                .read(rows -> rows.collect(Collectors.toMap(Fields::version, Fields::id)));
    }

    private static Tuple keyOf(JobId job) {
        Tuple key = new Tuple().add(job.step());
        new TreeMap<>(job.match())
                .forEach((variable, value) -> key.add(true).add(variable).add(value));
        return key.add(false);
    }

    private static JobId job(String step, Fields row) {
        Map<String, String> match = new LinkedHashMap<>();
        while (row.flag()) {
            match.put(row.text(), row.text());
        }
        return new JobId(step, match);
    }

    private static JobRecord record(JobId job, Fields row) {
        JobRecord record =
                new JobRecord(job, attempt(row), attempt(row), row.number(), row.number(), new ArrayList<>());
        while (row.hasMore()) {
            record.outputs().add(row.name());
        }
        return record;
    }

    private static void add(Tuple record, JobRecord.@Nullable Attempt attempt) {
        record.add(attempt != null);
        if (attempt != null) {
            record.add(attempt.run()).add(attempt.key());
        }
    }

    private static JobRecord.@Nullable Attempt attempt(Fields row) {
        return row.flag() ? new JobRecord.Attempt(row.id(), row.digest()) : null;
    }

    public boolean hasRecorded() {
        return recorded.all().first(Fields::id).isPresent();
    }
}
