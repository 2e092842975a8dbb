package dev.weir.decider.sensitivity;

/**
 * The Sobol' indices of an input or a group.
 *
 * @param firstOrder the share of the variance that it causes without the other inputs
 * @param total that, with its share in every interaction
 */
public record Effect(Group group, Estimate firstOrder, Estimate total) {}
