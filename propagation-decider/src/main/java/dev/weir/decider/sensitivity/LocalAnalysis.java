package dev.weir.decider.sensitivity;

/** What the runs of a {@link LocalDesign} say of one metric. */
public sealed interface LocalAnalysis permits LocalAnalysis.Budgeted, Analysis.Inconclusive {
    /** The metric's value with every input at its mean, and the uncertainty of that value. */
    record Budgeted(double value, UncertaintyBudget budget) implements LocalAnalysis {}
}
