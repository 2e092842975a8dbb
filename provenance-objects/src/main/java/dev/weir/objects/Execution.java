package dev.weir.objects;

import java.time.Duration;
import java.time.Instant;

/**
 * Where, when and how a command ran.
 *
 * @param program the file that the command's first word resolved to; empty if the shell handled it
 * @param log what it printed, with secrets blanked
 * @param failure why its outputs do not count; empty if they do
 */
public record Execution(
        String host, String program, Instant started, Duration duration, int exitStatus, Content log, String failure) {
    public boolean succeeded() {
        return failure.isEmpty();
    }

    public Execution failedBecause(String reason) {
        return new Execution(host, program, started, duration, exitStatus, log, reason);
    }
}
