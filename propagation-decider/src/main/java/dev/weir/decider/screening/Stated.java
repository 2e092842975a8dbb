package dev.weir.decider.screening;

/** What the user has said of a table's column. */
public record Stated(Uncertainty uncertainty, Range range) {}
