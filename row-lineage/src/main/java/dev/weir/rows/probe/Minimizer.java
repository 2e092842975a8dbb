package dev.weir.rows.probe;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/** Delta debugging: shrinks a set that passes a test by leaving out ever smaller chunks, until no one element can go. */
final class Minimizer {
    /** @param minimal false if the budget ran out first; the set passes the test either way */
    record Result(BitSet kept, boolean minimal) {}

    private final Predicate<BitSet> test;
    private final Budget budget;
    private final Set<BitSet> failed = new HashSet<>();
    private boolean cutShort;

    /** @param test draws one run from the budget */
    Minimizer(Predicate<BitSet> test, Budget budget) {
        this.test = test;
        this.budget = budget;
    }

    Result shrink(BitSet passing) {
        BitSet kept = passing;
        int chunk = kept.cardinality();
        boolean settled = false;
        while (!settled && !cutShort) {
            chunk = Math.max(1, (Math.min(chunk, kept.cardinality()) + 1) / 2);
            BitSet smaller = sweep(kept, chunk);
            // Leaving one element out can free another that was tried before it.
            settled = chunk == 1 && smaller.equals(kept);
            kept = smaller;
        }
        return new Result(kept, !cutShort);
    }

    private BitSet sweep(BitSet start, int chunk) {
        int[] elements = start.stream().toArray();
        BitSet kept = start;
        for (int from = 0; from < elements.length && !cutShort; from += chunk) {
            BitSet rest = (BitSet) kept.clone();
            rest.clear(elements[from], elements[Math.min(from + chunk, elements.length) - 1] + 1);
            // The empty set is worth a run only when one element is left.
            if ((chunk == 1 || !rest.isEmpty()) && passes(rest)) {
                kept = rest;
            }
        }
        return kept;
    }

    private boolean passes(BitSet candidate) {
        if (failed.contains(candidate)) {
            return false;
        }
        cutShort = budget.isSpent();
        if (!cutShort && test.test(candidate)) {
            return true;
        }
        failed.add(candidate);
        return false;
    }
}
