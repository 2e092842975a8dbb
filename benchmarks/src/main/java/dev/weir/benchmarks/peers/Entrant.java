package dev.weir.benchmarks.peers;

/**
 * One tool's part in a workload, as lines of shell that run in a folder of its own.
 *
 * @param setUp runs once
 * @param prepare runs before each timed run, which it knows as {@code $RUN}
 * @param check runs after each, and fails if the result is wrong
 * @param once whether it is so far behind that one run says enough
 */
record Entrant(String tool, String setUp, String prepare, String timed, String check, boolean once) {
    static Entrant of(String tool, String timed) {
        return new Entrant(tool, "", "", timed, "", false);
    }

    Entrant after(String lines) {
        return new Entrant(tool, setUp + "\n" + lines, prepare, timed, check, once);
    }

    Entrant eachAfter(String lines) {
        return new Entrant(tool, setUp, prepare + "\n" + lines, timed, check, once);
    }

    Entrant checkedBy(String lines) {
        return new Entrant(tool, setUp, prepare, timed, check + "\n" + lines, once);
    }

    Entrant onlyOnce() {
        return new Entrant(tool, setUp, prepare, timed, check, true);
    }
}
