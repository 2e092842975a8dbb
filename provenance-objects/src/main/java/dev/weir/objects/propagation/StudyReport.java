package dev.weir.objects.propagation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a study did and found.
 *
 * @param reused the trials whose results were on record
 * @param failures what went wrong in each trial that gave no result
 */
public record StudyReport(int ran, int reused, List<String> failures, List<Metric> metrics) {
    /**
     * What is known of one metric, or of a model that is derived from metrics.
     *
     * @param notes how the indices were found, and why any part is missing
     */
    public record Metric(
            String name, @Nullable Sobol sobol, @Nullable Budget budget, List<String> notes) {}

    /** A value with its 95% confidence interval. */
    public record Interval(double value, double low, double high) {}

    /** Global indices, over the factors' whole distributions. */
    public record Sobol(Interval variance, List<Index> indices) {}

    public record Index(String factor, Interval firstOrder, Interval total) {}

    /**
     * The first-order uncertainty budget, by root sum of squares with covariance.
     *
     * @param value the metric's own
     * @param combined its standard uncertainty
     */
    public record Budget(double value, double combined, List<Share> shares) {}

    /** The standard uncertainty that a factor, or a set of correlated ones, causes, and its share of the variance. */
    public record Share(String factor, double uncertainty, double index) {}
}
