package dev.weir.client;

import dev.weir.objects.Execution;
import dev.weir.objects.Name;
import org.jspecify.annotations.Nullable;

/**
 * A data object's state.
 *
 * @param version 0 if it has not been stored yet
 * @param reason in plain words; empty if there is nothing to say
 * @param failure the run behind the state {@link State#FAILED}, if a command ran
 */
public record Status(
        Name name,
        int version,
        State state,
        String reason,
        @Nullable Execution failure) {
    /** {@code NAME@N}, or the bare name if it has no version yet. */
    public String reference() {
        return version == 0 ? name.toString() : name + "@" + version;
    }
}
