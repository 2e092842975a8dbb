package dev.weir.client;

import dev.weir.objects.Attributes;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.Value;
import dev.weir.objects.VersionId;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One thing that a commit is asked to do. */
public sealed interface Edit {
    /** Stores source data. Equal content makes no version, and an update that looks wrong is held. */
    record Put(Name name, Content content, Attributes attributes) implements Edit {}

    /** Makes an output a source from now on, as a new version with the same content. */
    record Adopt(Name name) implements Edit {}

    /** Refuses the whole commit unless the name stands for this version, or for nothing if that is null. */
    record Expect(Name name, @Nullable VersionId version) implements Edit {}

    /** Unbinds a file or a folder. Its history stays. */
    record Remove(Name name) implements Edit {}

    /** Unbinds the sources beneath a folder that are not among {@code kept}. */
    record Prune(Name folder, Set<Name> kept) implements Edit {}

    record Move(Name from, Name to) implements Edit {}

    /** Gives a name an earlier version's content, as a new version. */
    record Revert(Entry earlier) implements Edit {}

    /** Has {@code sync} follow the files that appear in a folder and vanish from it. */
    record Track(Name folder) implements Edit {}

    /** Approves or rejects the held update of a name, or those beneath it. {@code NAME@N} must be the held version. */
    record Settle(String reference, boolean approved) implements Edit {}

    /** Names a commit. One with deferred results is refused unless {@code evenIfDeferred}, since papers cite tags. */
    record Tag(String tag, long commit, boolean evenIfDeferred) implements Edit {}

    record Untag(String tag) implements Edit {}

    /**
     * Sets an attribute, or unsets it if the value is null.
     *
     * @param inherited whether later versions have it too
     */
    record Annotate(VersionId version, String key, @Nullable Value value, boolean inherited) implements Edit {}

    /** Declares the successor of a process, or of a workflow with the same inputs and outputs. */
    record Supersede(Entry old, Entry successor) implements Edit {}

    /**
     * Publishes the outputs of work done outside Weir, with what it used.
     *
     * @param traits what tells this version of the process from another
     */
    record Derive(
            String process,
            Map<String, String> traits,
            Map<String, String> parameters,
            List<Entry> inputs,
            Map<Name, Content> outputs,
            Instant started,
            Duration duration)
            implements Edit {}
}
