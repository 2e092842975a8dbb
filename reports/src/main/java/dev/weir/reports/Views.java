package dev.weir.reports;

import dev.weir.client.Event;
import dev.weir.client.Status;
import dev.weir.objects.Attributes;
import dev.weir.objects.Commit;
import dev.weir.objects.Entry;
import dev.weir.objects.Execution;
import dev.weir.objects.Hold;
import dev.weir.objects.JobId;
import dev.weir.objects.propagation.Decided;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Savings;
import java.util.List;
import java.util.Map;

/** The JSON form of the values that several commands print. These names are a contract. */
public final class Views {
    private Views() {}

    public static Fields named(Entry entry) {
        return new Fields().with("name", entry.name()).with("version", entry.version());
    }

    public static Fields of(Entry entry) {
        return named(entry)
                .with("kind", Words.of(entry.kind()))
                .with("mode", Words.of(entry.content().mode()))
                .with("size", entry.content().size())
                .with("sha256", entry.content().digest());
    }

    public static Fields of(Status status) {
        return new Fields()
                .with("name", status.name())
                .with("version", status.version() == 0 ? null : (Object) status.version())
                .with("state", Words.of(status.state()))
                .with("reason", status.reason());
    }

    public static Fields of(Commit.Header commit) {
        return new Fields()
                .with("commit", commit.number())
                .with("time", commit.time())
                .with("author", commit.author())
                .with("message", commit.message());
    }

    public static Fields of(Event event) {
        return of(event.entry())
                .and(of(event.commit()))
                .with("event", Words.of(event.type()))
                .with("note", event.note());
    }

    public static Fields of(Hold hold) {
        return named(hold.entry()).with("reason", hold.reason()).with("outcome", Words.of(hold.outcome()));
    }

    public static Fields of(Decided decision) {
        Fields metrics = new Fields();
        decision.metrics().forEach((metric, numbers) -> metrics.with(metric, of(numbers)));
        return new Fields()
                .with("commit", decision.commit().number())
                .with("outcome", Words.of(decision.outcome()))
                .with("reason", decision.reason())
                .with("metrics", metrics);
    }

    public static Fields of(Savings savings) {
        return new Fields()
                .with("seconds", savings.net().toMillis() / 1000.0)
                .with("deferrals", of(savings.deferrals()))
                .with("audits", of(savings.audits()))
                .with("catch-ups", of(savings.catchUps()))
                .with("trials", of(savings.trials()));
    }

    private static Fields of(Savings.Item item) {
        return new Fields()
                .with("count", item.count())
                .with("seconds", item.time().toMillis() / 1000.0);
    }

    public static Fields ofLog(List<Event> events, Caveats caveats) {
        return new Fields()
                .with(
                        "versions",
                        events.stream()
                                .filter(event -> event.type() == Event.Type.ADDED)
                                .toList(),
                        event -> caveats.marked(of(event), event.entry()))
                .with(
                        "events",
                        events.stream()
                                .filter(event -> event.type() != Event.Type.ADDED)
                                .toList(),
                        Views::of);
    }

    public static Fields of(Attributes attributes) {
        return of(attributes.values());
    }

    public static Fields of(Map<String, ?> values) {
        Fields fields = new Fields();
        values.forEach(fields::with);
        return fields;
    }

    public static Fields of(JobId job) {
        return new Fields().with("step", job.step()).with("match", of(job.match()));
    }

    public static Fields of(JobReport job) {
        Execution execution = job.execution();
        return of(job.job())
                .with("action", Words.of(job.action()))
                .with("reason", job.reason())
                .with("seconds", execution == null ? null : (Object) seconds(execution));
    }

    static double seconds(Execution execution) {
        return execution.duration().toMillis() / 1000.0;
    }
}
