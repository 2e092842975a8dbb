package dev.weir.folder;

/** What a file needs, judged from three sides: the file, its baseline, and the store. */
enum Verdict {
    /** The file and the store agree, or neither has it. */
    SAME,
    /** Only the file has moved on. */
    STORE,
    /** The file has vanished from a tracked folder. */
    REMOVE,
    /** Only the store has moved on, or the file is not checked out. */
    WRITE,
    /** Only the store has moved on, and no longer has the name. */
    DELETE,
    /** It is an output, and its file holds something else. */
    EDITED,
    /** Both have moved on. */
    CONFLICT,
    /** It is ignored, still being written, or a stranger where an output may come. */
    LEAVE
}
