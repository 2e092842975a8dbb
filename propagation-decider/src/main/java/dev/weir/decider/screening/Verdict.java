package dev.weir.decider.screening;

import java.util.List;
import java.util.stream.Collectors;

/** What screening makes of an update. */
public sealed interface Verdict {
    /** Nothing looks wrong. */
    record Pass() implements Verdict {}

    /** The update should feed nothing until someone approves it. There is at least one finding. */
    record Hold(List<Finding> findings) implements Verdict {
        private static final int SHOWN = 3;

        public Hold {
            findings = List.copyOf(findings);
        }

        /** The first few findings as one paragraph. */
        public String reason() {
            String shown = findings.stream().limit(SHOWN).map(Finding::message).collect(Collectors.joining(" "));
            return findings.size() > SHOWN ? shown + " Further findings: " + (findings.size() - SHOWN) + "." : shown;
        }
    }

    /** One of the versions cannot be read. That is no ground for a hold: the step may well read it. */
    record Unscreened(String reason) implements Verdict {}
}
