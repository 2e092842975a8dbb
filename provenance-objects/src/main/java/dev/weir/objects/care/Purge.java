package dev.weir.objects.care;

import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import java.util.List;

/**
 * What a purge erases.
 *
 * @param versions every version that has those bytes; for a log, those of the run
 * @param builtOn the versions that were made from them, which keep their own content
 */
public record Purge(Content content, List<Entry> versions, List<Entry> builtOn) {}
