package dev.weir.client;

/** How a data object stands. */
public enum State {
    CURRENT,
    /** The project folder has a change that is not stored yet. */
    MODIFIED,
    /** An output's file was changed by hand. */
    EDITED,
    /** The file and the store have both moved on. */
    CONFLICT,
    /** Something that it comes from has changed. */
    STALE,
    /** Its rerun, or that of something it comes from, was skipped because it cannot matter. */
    DEFERRED,
    /** An update of it looks wrong, and waits to be approved or rejected. */
    HELD,
    /** The step that makes it failed; its last good version stays. */
    FAILED,
    /** Something that it comes from failed, is held or is missing. */
    BLOCKED
}
