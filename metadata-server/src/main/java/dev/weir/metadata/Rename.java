package dev.weir.metadata;

import dev.weir.objects.Name;
import org.jspecify.annotations.Nullable;

/**
 * A commit at which an object lost a name.
 *
 * @param to its new name, or null if it was removed
 */
public record Rename(long commit, Name from, @Nullable Name to) {}
