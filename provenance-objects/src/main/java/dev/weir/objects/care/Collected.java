package dev.weir.objects.care;

import dev.weir.objects.Entry;
import java.util.List;

/**
 * What garbage collection did, or would do.
 *
 * @param packs those that it removed or joined
 * @param bytes the room that this gave
 * @param freed the versions whose content it erased
 */
public record Collected(int packs, long bytes, List<Entry> freed) {}
