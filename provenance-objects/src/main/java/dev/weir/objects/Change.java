package dev.weir.objects;

import org.jspecify.annotations.Nullable;

/** One effect of a commit. None erases anything. */
public sealed interface Change
        permits Version,
                Run,
                Change.Removed,
                Change.Moved,
                Change.Retired,
                Change.Tagged,
                Change.Annotated,
                Change.Tracked,
                Change.Settled,
                Ruling {

    /** The name no longer stands for anything. Storing under it again continues the object's history. */
    record Removed(Entry entry) implements Change {}

    record Moved(Entry from, Name to) implements Change {}

    /** No workflow has this job any longer. */
    record Retired(JobId job) implements Change {}

    /** Points a tag at a commit, or deletes it. */
    record Tagged(String tag, @Nullable Long commit) implements Change {}

    /**
     * Sets or unsets a user's attribute.
     *
     * @param inherited whether later versions of the object have it too
     */
    record Annotated(
            VersionId version, String key, @Nullable Value value, boolean inherited) implements Change {}

    /** Starts or stops following the files that appear in a folder and vanish from it. */
    record Tracked(Name folder, boolean tracked) implements Change {}

    /** Ends a hold. If the version is approved, its name stands for it from now on. */
    record Settled(Entry entry, Hold.Outcome outcome) implements Change {}
}
