package dev.weir.decider.sensitivity;

/** A factor whose value is uncertain. */
public record UncertainInput(String name, Distribution distribution) {}
