package dev.weir.decider.deferral;

/** A part of the method that can be taken out, to measure what it is worth. */
public enum Ingredient {
    /** Without it the surrogate has no slopes, so m is 0 and the whole effect of a change counts as unknown. */
    SENSITIVITY,
    /** Without it s is 0: the predicted shift is taken at its word. */
    UNCERTAINTY,
    /** Without it the steps' cost T plays no part. */
    COMPLEXITY,
    SEQUENTIAL_TEST
}
