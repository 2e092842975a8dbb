package dev.weir.objects.propagation;

import dev.weir.objects.Hold;
import dev.weir.objects.Name;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The outcome of propagation, or a forecast of it. Jobs with nothing to do are left out.
 *
 * @param withdrawn outputs that no step makes any longer
 * @param held the versions that keep jobs waiting
 * @param notices what looks like a mistake but stops nothing
 */
public record Report(List<JobReport> jobs, List<Name> withdrawn, List<Hold> held, List<String> notices) {
    public static final Report NOTHING = new Report(List.of(), List.of(), List.of(), List.of());

    /** Whether no job failed or was blocked. */
    public boolean succeeded() {
        for (JobReport job : jobs) {
            if (job.action().isProblem()) {
                return false;
            }
        }
        return true;
    }

    public Report noting(String notice) {
        List<String> more = new ArrayList<>(notices);
        more.add(notice);
        return new Report(jobs, withdrawn, held, more);
    }

    /** This report followed by a later one over the same steps, which has the last word on what is still wrong. */
    public Report then(Report later) {
        List<JobReport> allJobs = new ArrayList<>(jobs);
        allJobs.removeIf(job -> job.action().isProblem());
        allJobs.addAll(later.jobs);
        List<Name> allWithdrawn = new ArrayList<>(withdrawn);
        allWithdrawn.addAll(later.withdrawn);
        Set<String> allNotices = new LinkedHashSet<>(notices);
        allNotices.addAll(later.notices);
        return new Report(allJobs, allWithdrawn, later.held, List.copyOf(allNotices));
    }
}
