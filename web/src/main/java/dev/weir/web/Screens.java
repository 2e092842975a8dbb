package dev.weir.web;

import dev.weir.client.Description;
import dev.weir.client.Event;
import dev.weir.client.State;
import dev.weir.client.Status;
import dev.weir.objects.Commit;
import dev.weir.objects.Entry;
import dev.weir.objects.JobId;
import dev.weir.objects.Name;
import dev.weir.objects.Run;
import dev.weir.objects.propagation.Decided;
import dev.weir.objects.propagation.Declarations;
import dev.weir.objects.propagation.StudyReport;
import dev.weir.objects.search.Child;
import dev.weir.reports.diff.Cause;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What each template is given. */
public final class Screens {
    private Screens() {}

    /** {@code attention} has the objects that are not current, the most urgent first. */
    public record Overview(
            String project,
            Map<State, Integer> counts,
            Paged<Status> attention,
            List<JobId> running,
            boolean busy,
            String problem,
            String savings,
            List<Event> recent) {}

    public record Listing(
            Name folder, String search, boolean everyVersion, String at, Paged<Child> children, Labels labels) {}

    /** {@code version} is null for an output that has never been made. */
    public record Subject(
            Name name,
            @Nullable Entry version,
            @Nullable Status status,
            List<String> why,
            String failureLog,
            @Nullable Made made,
            Labels labels) {}

    public record Made(Description description, Optional<Entry> before, Preview preview, Paged<Event> history) {}

    public record Differences(
            Compared compared, Paged<?> pager, Paged<Cause> causes, Paged<Entry> touched, Labels labels) {}

    public record RunDetails(
            Run run, Commit.Header commit, String definition, Paged<Entry> inputs, Paged<Entry> outputs, String log) {}

    public record Drawing(String reference, String direction, String depth, Diagram diagram) {}

    /** A metric's history. {@code series} and {@code test} are the charts' data, as JSON. */
    public record Metric(
            Declarations.Metric metric,
            String state,
            Paged<Decided> decisions,
            String series,
            String test,
            StudyReport.@Nullable Metric study,
            String problem) {}
}
