package dev.weir.rows.probe;

import dev.weir.rows.LineageException;

/** How many reruns may still be made. Steps that share one draw on it in turn. Not safe between threads. */
public final class Budget {
    private final int runs;
    private int used;

    public Budget(int runs) {
        if (runs < 1) {
            throw new LineageException("the budget must be at least 1 run, not " + runs);
        }
        this.runs = runs;
    }

    int used() {
        return used;
    }

    boolean isSpent() {
        return used == runs;
    }

    void spend() {
        used++;
    }

    String ranOut() {
        return "the budget of " + runs + (runs == 1 ? " run" : " runs") + " ran out";
    }
}
