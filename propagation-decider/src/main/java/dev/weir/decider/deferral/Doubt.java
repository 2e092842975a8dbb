package dev.weir.decider.deferral;

/** A check that failed, and a sentence that says why. */
public record Doubt(Check check, String sentence) {}
