package dev.weir.objects.search;

import java.util.List;

/**
 * Part of a long answer.
 *
 * @param next what to ask for the part after it with; empty at the end
 */
public record Page<T>(List<T> items, String next) {}
