package dev.weir.objects.search;

import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import org.jspecify.annotations.Nullable;

/**
 * Something directly in a folder.
 *
 * @param entry null for a folder that holds files
 */
public record Child(Name name, @Nullable Entry entry) {}
