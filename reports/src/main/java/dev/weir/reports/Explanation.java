package dev.weir.reports;

import dev.weir.client.Description;
import dev.weir.client.Status;
import dev.weir.client.Weir;
import dev.weir.objects.Commit;
import dev.weir.objects.Entry;
import dev.weir.objects.Execution;
import dev.weir.objects.Hold;
import dev.weir.objects.Run;
import dev.weir.objects.propagation.Decided;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Why a version is as it is, in plain words. It asks the store only when it is printed. */
public final class Explanation {
    private final Weir weir;
    private final @Nullable Status status;
    private final Supplier<Optional<Entry>> version;

    private Explanation(Weir weir, @Nullable Status status, Supplier<Optional<Entry>> version) {
        this.weir = weir;
        this.status = status;
        this.version = version;
    }

    public static Explanation of(Weir weir, Status status) {
        return new Explanation(weir, status, () -> new Lookup(weir.latest()).find(status.name()));
    }

    /** Of a version that has no state: it has been replaced or removed, or it is not data. */
    public static Explanation ofPast(Weir weir, Entry version) {
        return new Explanation(weir, null, () -> Optional.of(version));
    }

    public Fields fields() {
        Fields fields =
                status == null ? Views.named(version.get().orElseThrow()).with("state", null) : Views.of(status);
        Execution failure = status == null ? null : status.failure();
        List<Decided> decisions =
                status == null ? List.of() : weir.decisions(status.name().toString(), 1);
        return fields.with("decision", decisions.isEmpty() ? null : Views.of(decisions.getFirst()))
                .with("why", String.join(" ", sentences()))
                .with("log", failure == null ? null : weir.log(failure));
    }

    public void print(Consumer<String> lines) {
        sentences().forEach(sentence -> lines.accept(Words.inert(sentence)));
        if (status != null && status.failure() != null && status.failure().log().size() > 0) {
            lines.accept("The failed run printed:\n" + LogTail.of(weir, status.failure()));
        }
    }

    public List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        if (status != null) {
            sentences.addAll(state(status));
        }
        version.get().ifPresent(entry -> {
            Description description = weir.describe(entry);
            sentences.add(sentence((status == null ? entry.toString() : "It") + origin(description)));
            Run later = description.laterRun();
            Hold hold = description.hold();
            if (hold != null) {
                sentences.add((hold.isOpen()
                                ? "It is held. "
                                : "It was held, and " + Words.of(hold.outcome()) + " in commit " + hold.settled()
                                        + ". ")
                        + hold.reason());
            }
            if (!description.next() && later != null && later.outcome() != Run.Outcome.FAILED) {
                sentences.add(sentence("In commit " + later.commit() + ", " + later.reason() + ". The step "
                        + (later.outcome() == Run.Outcome.RAN ? "ran again and gave" : "had an earlier result with")
                        + " the same bytes, so nothing after it had to run"));
            }
        });
        return sentences;
    }

    private static List<String> state(Status status) {
        return switch (status.state()) {
            case DEFERRED ->
                List.of(status.reference() + " is deferred; `weir sync --exact` reruns it.", status.reason());
            case HELD ->
                List.of(
                        "An update of " + status.name() + " is held: " + status.reason(),
                        "Until `weir approve`, `weir reject` or a corrected version settles that, the name means "
                                + status.reference() + ".");
            default ->
                List.of(sentence(
                        Words.join(": ", status.reference() + " is " + Words.of(status.state()), status.reason())));
        };
    }

    private static String origin(Description description) {
        Commit.Header commit = description.commit();
        String when = " in commit " + commit.number() + " (" + Words.time(commit.time()) + ", " + commit.author() + ")";
        Run run = description.run();
        if (run == null) {
            return Words.join(": ", " was stored" + when, description.version().note(), commit.message());
        }
        Execution execution = run.execution();
        return switch (run.outcome()) {
            case RECORDED -> " was recorded by the program " + run.job() + when + ", which Weir cannot rerun";
            case REUSED ->
                " was reused" + when + ": " + run.reason() + ", and step " + run.job()
                        + " had run on exactly these inputs at " + Words.time(execution.started()) + ". That saved "
                        + Words.duration(execution.duration());
            case RAN, FAILED ->
                " was made by step " + run.job() + when + ", in " + Words.duration(execution.duration())
                        + ". The step ran because " + run.reason();
        };
    }

    private static String sentence(String text) {
        return text.endsWith(".") ? text : text + ".";
    }
}
