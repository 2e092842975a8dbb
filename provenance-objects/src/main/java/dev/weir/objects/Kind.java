package dev.weir.objects;

/** What an object's version is. The order is part of the store format. */
public enum Kind {
    /** Data that someone stored. */
    SOURCE,
    /** Data that a run made. */
    DERIVED,
    /** A command with its code and declared environment. */
    PROCESS,
    /** Steps and parameters, with the process and input versions of its commit. */
    WORKFLOW;

    public boolean isData() {
        return this == SOURCE || this == DERIVED;
    }
}
