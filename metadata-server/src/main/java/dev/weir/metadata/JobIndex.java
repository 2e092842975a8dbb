package dev.weir.metadata;

import dev.weir.objects.Change;
import dev.weir.objects.Digest;
import dev.weir.objects.Guids;
import dev.weir.objects.JobId;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.VersionId;
import dev.weir.osd.Users;
import dev.weir.sqlite.Database;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The last runs of each job, and of each recorded derivation's outputs. Staleness is computed from these. */
public final class JobIndex {
    static final String SCHEMA = """
            CREATE TABLE jobs (job TEXT PRIMARY KEY, good BLOB, failed BLOB, wave INTEGER NOT NULL,
                position INTEGER NOT NULL, outputs TEXT NOT NULL) WITHOUT ROWID;
            CREATE TABLE recorded (object BLOB PRIMARY KEY, number INTEGER NOT NULL, run BLOB NOT NULL) WITHOUT ROWID;
            """;

    /** No name, step or matched value holds a control character. */
    private static final String SEPARATOR = "\n";

    private final Database database;

    JobIndex(Database database) {
        this.database = database;
    }

    void apply(Change change) {
        if (change instanceof Change.Retired retired) {
            database.update("DELETE FROM jobs WHERE job = ?", key(retired.job()));
        } else if (change instanceof Run run && run.outcome() == Run.Outcome.RECORDED) {
            for (Pin output : run.outputs()) {
                output.listed().forEach(entry -> addRecorded(entry.id(), run));
            }
        } else if (change instanceof Run run) {
            addAttempt(run);
        }
    }

    private void addRecorded(VersionId output, Run run) {
        database.update(
                "INSERT OR REPLACE INTO recorded VALUES (?, ?, ?)",
                Guids.toBytes(output.object()),
                output.number(),
                Guids.toBytes(run.id()));
    }

    private void addAttempt(Run run) {
        byte[] attempt = Guids.write(run.id(), ByteBuffer.allocate(Guids.BYTES + Digest.BYTES))
                .put(run.key().toBytes())
                .array();
        boolean failed = run.outcome() == Run.Outcome.FAILED;
        StringJoiner outputs = new StringJoiner(SEPARATOR);
        run.declaredOutputs().forEach(name -> outputs.add(name.toString()));
        database.update(
                """
                INSERT INTO jobs VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
                SET good = coalesce(?2, good), failed = ?3, wave = ?4, position = ?5, outputs = ?6""",
                key(run.job()),
                failed ? null : attempt,
                failed ? attempt : null,
                run.wave(),
                run.commit(),
                outputs.toString());
    }

    public List<JobRecord> all() {
        return database.list("SELECT * FROM jobs", JobIndex::record);
    }

    public Optional<JobRecord> find(JobId job) {
        return database.find("SELECT * FROM jobs WHERE job = ?", JobIndex::record, key(job));
    }

    /** For each object that a recorded derivation has made: its last such version, and the last run to give it. */
    public Map<VersionId, UUID> recorded() {
        Map<VersionId, UUID> runs = new HashMap<>();
        database.list(
                        "SELECT object, number, run FROM recorded",
                        row -> Map.entry(Users.readId(row), Guids.fromBytes(row.getBytes(3))))
                .forEach(output -> runs.put(output.getKey(), output.getValue()));
        return runs;
    }

    private static String key(JobId job) {
        StringJoiner key = new StringJoiner(SEPARATOR).add(job.step());
        new TreeMap<>(job.match())
                .forEach((variable, value) -> key.add(variable).add(value));
        return key.toString();
    }

    private static JobRecord record(ResultSet row) throws SQLException {
        String[] key = row.getString(1).split(SEPARATOR, -1);
        Map<String, String> match = new LinkedHashMap<>();
        for (int i = 1; i < key.length; i += 2) {
            match.put(key[i], key[i + 1]);
        }
        List<Name> outputs = new ArrayList<>();
        for (String output : row.getString(6).split(SEPARATOR, -1)) {
            outputs.add(Name.trusted(output));
        }
        return new JobRecord(
                new JobId(key[0], match),
                attempt(row.getBytes(2)),
                attempt(row.getBytes(3)),
                row.getLong(4),
                row.getLong(5),
                outputs);
    }

    private static JobRecord.@Nullable Attempt attempt(byte @Nullable [] stored) {
        if (stored == null) {
            return null;
        }
        ByteBuffer bytes = ByteBuffer.wrap(stored);
        return new JobRecord.Attempt(Guids.read(bytes), Digest.read(bytes));
    }
}
