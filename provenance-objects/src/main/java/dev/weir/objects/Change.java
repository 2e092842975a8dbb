package dev.weir.objects;

import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One effect of a commit. None takes anything out of the history. */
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
                Change.Condemned,
                Change.Erased,
                Change.Restored,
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

    /** These packs are about to be deleted, and no commit may name them. What was alive in them is in this commit's packs. */
    record Condemned(List<UUID> packs) implements Change {}

    /** No earlier commit keeps these bytes alive any longer. They are a version's, or go with it. */
    record Erased(Entry version, Content content, Why why) implements Change {
        /** The order is part of the store format. */
        public enum Why {
            /** To make room; a rerun gives them again. */
            FREED,
            PURGED,
            LOG_PURGED;

            public String words() {
                return name().toLowerCase(Locale.ROOT).replace('_', ' ');
            }
        }
    }

    /** This commit's packs have these bytes again, after damage or after they were freed. */
    record Restored(Content content) implements Change {}
}
