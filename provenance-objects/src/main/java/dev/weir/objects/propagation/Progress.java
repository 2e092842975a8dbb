package dev.weir.objects.propagation;

import dev.weir.objects.JobId;

/** Hears how a long operation is going. Calls come one at a time, though not always from one thread. */
public interface Progress {
    Progress NONE = new Progress() {};

    /** Of {@code total} bytes of files to store or write, {@code done} are. */
    default void copied(long done, long total) {}

    /** This many more jobs have turned out to need work. */
    default void queued(int jobs) {}

    default void started(JobId job) {}

    /** A job is running in another process, whose result this one waits for. */
    default void waiting(JobId job) {}

    default void finished(JobReport report) {}
}
