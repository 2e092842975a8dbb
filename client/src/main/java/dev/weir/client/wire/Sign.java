package dev.weir.client.wire;

import dev.weir.objects.JobId;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Progress;
import java.util.function.Consumer;

/** One call of a {@link Progress}, as a value. */
public sealed interface Sign {
    record Queued(int jobs) implements Sign {}

    record Started(JobId job) implements Sign {}

    record Waiting(JobId job) implements Sign {}

    record Finished(JobReport report) implements Sign {}

    default void tell(Progress progress) {
        switch (this) {
            case Queued(int jobs) -> progress.queued(jobs);
            case Started(JobId job) -> progress.started(job);
            case Waiting(JobId job) -> progress.waiting(job);
            case Finished(JobReport report) -> progress.finished(report);
        }
    }

    static Progress sentTo(Consumer<Sign> listener) {
        return new Progress() {
            @Override
            public void queued(int jobs) {
                if (jobs > 0) {
                    listener.accept(new Queued(jobs));
                }
            }

            @Override
            public void started(JobId job) {
                listener.accept(new Started(job));
            }

            @Override
            public void waiting(JobId job) {
                listener.accept(new Waiting(job));
            }

            @Override
            public void finished(JobReport report) {
                listener.accept(new Finished(report));
            }
        };
    }
}
