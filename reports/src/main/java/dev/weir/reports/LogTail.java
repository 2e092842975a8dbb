package dev.weir.reports;

import dev.weir.client.Weir;
import dev.weir.objects.Execution;
import java.util.List;
import java.util.StringJoiner;

/** The end of a failed command's log, where its error usually is. */
public final class LogTail {
    private static final int LINES = 20;

    private LogTail() {}

    public static String of(Weir weir, Execution execution) {
        List<String> lines = weir.log(execution).lines().toList();
        StringJoiner tail = new StringJoiner("\n");
        if (lines.size() > LINES) {
            tail.add("  | (" + Words.count(lines.size() - LINES, "earlier line")
                    + "; `weir why --json` has the whole log)");
        }
        lines.subList(Math.max(0, lines.size() - LINES), lines.size())
                .forEach(line -> tail.add("  | " + Words.inert(line)));
        return tail.toString();
    }
}
