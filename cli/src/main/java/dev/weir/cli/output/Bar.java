package dev.weir.cli.output;

import java.util.Timer;
import java.util.TimerTask;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears once the work has lasted long enough to wonder about, and that leaves no trace. */
final class Bar implements AutoCloseable {
    enum Unit {
        BYTES,
        STEPS
    }

    record Reading(Unit unit, long done, long total, String note) {}

    private static final long DELAY_MILLIS = 400;
    private static final int REDRAW_MILLIS = 100;
    private static final int WIDTH = 79;

    private final Console console;
    private final Timer timer = new Timer("weir-progress", true);
    private @Nullable Reading latest;
    private @Nullable ProgressBar drawn;
    private @Nullable Unit drawnUnit;
    private boolean closed;

    Bar(Console console) {
        this.console = console;
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        update();
                    }
                },
                DELAY_MILLIS,
                REDRAW_MILLIS);
    }

    synchronized void show(Reading reading) {
        latest = reading;
    }

    private synchronized void update() {
        if (closed || latest == null) {
            return;
        }
        if (drawn == null || drawnUnit != latest.unit) {
            erase();
            drawn = start(latest);
            drawnUnit = latest.unit;
        }
        drawn.maxHint(latest.total).stepTo(latest.done).setExtraMessage(latest.note);
    }

    private ProgressBar start(Reading reading) {
        ProgressBarBuilder builder = new ProgressBarBuilder()
                .setStyle(ProgressBarStyle.UNICODE_BLOCK)
                .setInitialMax(reading.total)
                .setUpdateIntervalMillis(REDRAW_MILLIS)
                .continuousUpdate()
                .setConsumer(new DelegatingProgressBarConsumer(console::redraw, WIDTH));
        return (reading.unit == Unit.BYTES
                        ? builder.setTaskName("Copying").setUnit(" MiB", 1 << 20)
                        : builder.setTaskName("Steps").hideEta())
                .build();
    }

    private void erase() {
        if (drawn != null) {
            drawn.close();
            console.redraw("");
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        timer.cancel();
        erase();
    }
}
