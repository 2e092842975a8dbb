package dev.weir.objects.care;

import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a check of a whole store found.
 *
 * @param bytes those of its packs
 * @param faults what is wrong with its files
 * @param damage the content that cannot be read because of that
 * @param notes what is harmless, or has been put right
 */
public record Health(
        long commits, long versions, long bytes, List<String> faults, List<Damage> damage, List<String> notes) {
    /** Content that is lost. It has a {@code version} unless it is a log or the decider's. */
    public record Damage(
            String subject, Content content, @Nullable Entry version, List<Entry> builtOn) {}

    public boolean isSound() {
        return faults.isEmpty() && damage.isEmpty();
    }
}
