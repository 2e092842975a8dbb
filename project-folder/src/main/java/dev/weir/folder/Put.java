package dev.weir.folder;

import dev.weir.objects.Attributes;

/**
 * What to store.
 *
 * @param propagate whether to bring what depends on it up to date before returning
 */
public record Put(Attributes attributes, String message, boolean propagate) {}
