package dev.weir.decider.sensitivity;

/** The indices of a changed model, worked out without new runs where that is sound. */
public sealed interface Mutation {
    record Applied(Indices indices) implements Mutation {}

    record Refused(String reason) implements Mutation {}
}
