package dev.weir.cli.output;

import dev.weir.objects.JobId;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Progress;
import dev.weir.reports.Words;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Progress on standard error: a bar on a terminal, and otherwise a line for each step. Work that is over in a moment
 * shows nothing, and loads nothing to show it with. After {@link #close} it is ready for the next piece of work.
 */
public final class Display implements Progress, AutoCloseable {
    private static final long QUIET_NANOS = 2_000_000_000;

    private final Console console;
    private final Set<JobId> running = new LinkedHashSet<>();
    private long since;
    private int queued;
    private int finished;
    private @Nullable Bar bar;

    public Display(Console console) {
        this.console = console;
    }

    @Override
    public synchronized void copied(long done, long total) {
        show(new Bar.Reading(Bar.Unit.BYTES, done, total, ""));
    }

    @Override
    public synchronized void queued(int jobs) {
        since = queued == 0 ? System.nanoTime() : since;
        queued += jobs;
    }

    @Override
    public synchronized void started(JobId job) {
        running.add(job);
        showSteps();
    }

    @Override
    public synchronized void waiting(JobId job) {
        clearBar();
        console.notice("Waiting for step " + job + ", which another process is running.");
    }

    @Override
    public synchronized void finished(JobReport report) {
        running.remove(report.job());
        finished++;
        showSteps();
        if (!console.isInteractive() && System.nanoTime() - since > QUIET_NANOS) {
            console.notice("[" + finished + "/" + queued + "] " + report.job() + ": " + Words.of(report.action()));
        }
    }

    /** For a command that is stopped while a server runs its steps. */
    public synchronized void leaveRunning() {
        if (!running.isEmpty()) {
            clearBar();
            String step = running.iterator().next().step();
            console.notice("\nThe server goes on with step " + step + "; `weir cancel " + step + "` stops it.");
        }
    }

    private void showSteps() {
        if (console.isInteractive()) {
            show(new Bar.Reading(
                    Bar.Unit.STEPS,
                    finished,
                    queued,
                    running.isEmpty() ? "" : running.iterator().next().toString()));
        }
    }

    private void show(Bar.Reading reading) {
        if (console.isInteractive()) {
            if (bar == null) {
                bar = new Bar(console);
            }
            bar.show(reading);
        }
    }

    private void clearBar() {
        if (bar != null) {
            bar.close();
            bar = null;
        }
    }

    @Override
    public synchronized void close() {
        clearBar();
        running.clear();
        queued = 0;
        finished = 0;
    }
}
