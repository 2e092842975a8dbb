package dev.weir.engine;

/**
 * Why a wave cannot know what some outputs hold. It passes from job to job, so that each report names the first cause.
 *
 * @param reason what to tell the jobs that wait behind it
 */
record Obstacle(Type type, String reason) {
    /** From the most telling to the least. */
    enum Type {
        /** A job failed, or an input is missing. */
        BROKEN,
        /** In a forecast: a job would run first. */
        PENDING,
        /** A newer wave has published this job, so this wave's sources are out of date. */
        OVERTAKEN
    }
}
