package dev.weir.decider.deferral;

import java.util.Map;

/** How the proposed inputs differ from the anchor, which is the inputs that were last really run. */
public sealed interface Change {
    /** A change that numbers describe in full. Factors that did not move are left out. */
    record Captured(Map<String, Move> moves) implements Change {
        public Captured {
            moves = Sorted.copyOf(moves);
        }
    }

    /**
     * A change that numbers do not describe. It reruns and teaches nothing.
     *
     * @param because a clause such as "co2.csv lost 3 rows"
     */
    record Uncaptured(String because) implements Change {}
}
