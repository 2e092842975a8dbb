package dev.weir.versioning;

import static java.util.Objects.requireNonNull;

import dev.weir.objects.Change;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Guids;
import dev.weir.objects.Hold;
import dev.weir.objects.JobId;
import dev.weir.objects.Kind;
import dev.weir.objects.Limit;
import dev.weir.objects.Manifest;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Ruling;
import dev.weir.objects.Run;
import dev.weir.objects.Value;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The changes of one commit, worked out against the latest state. Each method sees what the earlier ones did. A draft
 * has no effect of its own, so it is simply made again when another commit gets in first.
 */
public final class Draft {
    private final Namespace base;
    private final DraftNames names;
    private final List<Change> changes = new ArrayList<>();

    /** Each object's newest hold. */
    private final Map<UUID, Hold> holds = new HashMap<>();

    private final Map<VersionId, Integer> attributesSet = new HashMap<>();

    public Draft(Namespace base) {
        this.base = base;
        this.names = new DraftNames(base);
        base.holds().forEach(hold -> holds.put(hold.entry().id().object(), hold));
    }

    /** The number that the commit will have. */
    public long number() {
        return base.position() + 1;
    }

    public List<Change> changes() {
        return Collections.unmodifiableList(changes);
    }

    /** The names that it has bound or unbound. */
    public Set<Name> touched() {
        return names.touched();
    }

    public Optional<Entry> find(Name name) {
        return names.find(name);
    }

    /** The file of this name, or the files beneath the folder of this name. */
    public List<Entry> within(Name name) {
        return names.within(name);
    }

    /** Stores source data. Equal content makes no version, whoever made the last one. */
    public Entry put(Name name, Content content) {
        return holding(name.requireData(), content)
                .orElseGet(() -> add(name, Kind.SOURCE, content, null, List.of(), ""));
    }

    /** Stores source data, and makes a version even where derived data has the same bytes. */
    public Entry adopt(Name name, Content content, String note) {
        return ensure(name.requireData(), Kind.SOURCE, content, null, List.of(), note);
    }

    /** Stores what a run made. An output equal to the last one makes no version, which stops a wave there. */
    public Entry derive(Name name, Content content, UUID run) {
        return ensure(name.requireData(), Kind.DERIVED, content, run, List.of(), "");
    }

    /**
     * Stores a version that looks wrong, and leaves the name standing for the one before. The same content again is the
     * same hold.
     *
     * @param run the run that made it, for derived data
     * @param storedReason the same text as content
     */
    public Hold hold(Name name, Content content, @Nullable UUID run, String reason, Content storedReason) {
        Entry accepted = names.find(name).orElseThrow();
        Optional<Hold> same =
                openHold(name).filter(hold -> hold.entry().content().equals(content));
        if (same.isPresent()) {
            return same.get();
        }
        endHold(accepted, Hold.Outcome.REPLACED);
        Entry entry = new Entry(name, nextAfter(accepted), run == null ? Kind.SOURCE : Kind.DERIVED, content);
        changes.add(new Version(entry, number(), run, List.of(), "", storedReason));
        Hold hold = new Hold(entry, reason, number(), Hold.Outcome.OPEN, 0);
        holds.put(entry.id().object(), hold);
        return hold;
    }

    public Optional<Hold> openHold(Name name) {
        return holds.isEmpty()
                ? Optional.empty()
                : names.find(name).map(entry -> holds.get(entry.id().object())).filter(Hold::isOpen);
    }

    /** Lets a held version through, or turns it down. */
    public Hold settle(Hold hold, boolean approved) {
        endHold(hold.entry(), approved ? Hold.Outcome.APPROVED : Hold.Outcome.REJECTED);
        if (approved) {
            names.bind(hold.entry());
        }
        return requireNonNull(holds.get(hold.entry().id().object()));
    }

    /** Otherwise the held bytes could come back as a new file, which nothing screens. */
    private void requireSettled(Entry entry) {
        if (openHold(entry.name()).isPresent()) {
            throw WeirException.conflict("cannot rename or remove " + entry.name()
                    + " while an update of it is held; approve or reject that first");
        }
    }

    private void endHold(Entry ofObject, Hold.Outcome outcome) {
        Hold hold = holds.get(ofObject.id().object());
        if (hold != null && hold.isOpen()) {
            changes.add(new Change.Settled(hold.entry(), outcome));
            holds.put(ofObject.id().object(), new Hold(hold.entry(), hold.reason(), hold.commit(), outcome, number()));
        }
    }

    /** A version that was never accepted has used up its number all the same. */
    private VersionId nextAfter(Entry last) {
        Hold hold = holds.get(last.id().object());
        return (hold != null && hold.entry().version() > last.version() ? hold.entry() : last)
                .id()
                .next();
    }

    /** States a process or a workflow by its {@link Manifest}. An equal manifest makes no version. */
    public Entry define(Name name, Kind kind, Content manifest, List<Pin> used) {
        return ensure(name, kind, manifest, null, used, "");
    }

    /** Makes a name hold an earlier version's content again, as a new version. */
    public Entry revert(Entry earlier) {
        if (!earlier.kind().isData()) {
            throw WeirException.invalid(earlier + " is not data; revert the workflow file or the code that defines it");
        }
        return holding(earlier.name(), earlier.content())
                .orElseGet(
                        () -> adopt(earlier.name(), earlier.content(), "the content of version " + earlier.version()));
    }

    /** Continues the history of a process or a workflow with another one, which the new version links to. */
    public Entry supersede(Entry old, Entry successor) {
        if (old.kind().isData() || old.kind() != successor.kind()) {
            throw WeirException.invalid(
                    successor.name() + " cannot supersede " + old.name() + ": both must be steps, or both workflows");
        }
        if (old.id().object().equals(successor.id().object())) {
            throw WeirException.invalid(old.name() + " cannot supersede itself");
        }
        return add(old.name(), old.kind(), successor.content(), null, List.of(successor), "superseded by " + successor);
    }

    /** Unbinds a file, or every file beneath a folder. */
    public List<Entry> remove(Name name) {
        List<Entry> removed = names.within(name);
        for (Entry entry : removed) {
            if (entry.kind() == Kind.SOURCE) {
                requireSettled(entry);
            }
            endHold(entry, Hold.Outcome.REPLACED);
            names.remove(entry);
            changes.add(new Change.Removed(entry));
        }
        return removed;
    }

    /** Renames a file or a folder. Objects keep their ids and versions. */
    public List<Entry> move(Name from, Name to) {
        List<Entry> moving = names.within(from.requireData());
        if (to.requireData().isWithin(from)) {
            throw WeirException.invalid("cannot move " + from + " into itself");
        }
        if (!names.within(to).isEmpty()) {
            throw WeirException.conflict(to + " exists already; remove it first, or choose another name");
        }
        List<Entry> moved = new ArrayList<>();
        for (Entry entry : moving) {
            requireSettled(entry);
            Entry renamed = entry.named(entry.name().rebase(from, to));
            names.forget(entry.name());
            requireWithinLimits(renamed.name().requireStorable(), entry.content());
            makeRoom(renamed.name());
            names.bind(renamed);
            changes.add(new Change.Moved(entry, renamed.name()));
            moved.add(renamed);
        }
        for (Name folder : base.trackedFolders()) {
            if (folder.isWithin(from)) {
                changes.add(new Change.Tracked(folder, false));
                changes.add(new Change.Tracked(folder.rebase(from, to), true));
            }
        }
        return moved;
    }

    public void track(Name folder) {
        if (!folder.isWithinAny(base.trackedFolders())) {
            changes.add(new Change.Tracked(folder, true));
        }
    }

    /** Stops tracking a folder and those beneath it. */
    public void untrack(Name folder) {
        for (Name tracked : base.trackedFolders()) {
            if (tracked.isWithin(folder)) {
                changes.add(new Change.Tracked(tracked, false));
            }
        }
    }

    /** Names a commit. A tag in use is refused, since papers cite them. */
    public void tag(String tag, long commit) {
        Long taken = base.tags().get(Moment.requireTag(tag));
        if (taken == null) {
            changes.add(new Change.Tagged(tag, commit));
        } else if (taken != commit) {
            throw WeirException.conflict("the tag " + tag + " names commit " + taken + "; delete it first to move it");
        }
    }

    public void untag(String tag) {
        if (!base.tags().containsKey(tag)) {
            throw WeirException.notFound("there is no tag " + tag);
        }
        changes.add(new Change.Tagged(tag, null));
    }

    /** Sets an attribute, or unsets it if {@code value} is null. */
    public void annotate(VersionId version, String key, @Nullable Value value, boolean inherited) {
        if (value != null) {
            requireAttribute(version, key, value);
        }
        if (key.isBlank() || key.contains("=") || key.chars().anyMatch(Character::isISOControl)) {
            throw WeirException.invalid("'" + key + "' cannot be an attribute's key: it must be one line, without '='");
        }
        changes.add(new Change.Annotated(version, key, value, inherited));
    }

    private void requireAttribute(VersionId version, String key, Value value) {
        Limit.ATTRIBUTE_KEY.require(key.length(), () -> "the attribute key " + Limit.excerpt(key));
        Limit.ATTRIBUTE_VALUE.require(value.text().length(), () -> "the value of " + key);
        Limit.ATTRIBUTES.require(attributesSet.merge(version, 1, Integer::sum), () -> "a version in this commit");
        if (value.type() != Value.Type.TEXT && !Value.parse(value.text()).equals(value)) {
            throw WeirException.invalid("the value of " + key + ", '" + Limit.excerpt(value.text()) + "', is not a "
                    + value.type().name().toLowerCase(Locale.ROOT));
        }
    }

    public void record(Run run) {
        changes.add(run);
    }

    public void record(Ruling ruling) {
        changes.add(ruling);
    }

    public void retire(JobId job) {
        changes.add(new Change.Retired(job));
    }

    private Optional<Entry> holding(Name name, Content content) {
        return names.find(name)
                .filter(entry ->
                        entry.content().equals(content) && openHold(name).isEmpty());
    }

    private Entry ensure(Name name, Kind kind, Content content, @Nullable UUID run, List<Pin> used, String note) {
        return holding(name, content)
                .filter(entry -> entry.kind() == kind)
                .orElseGet(() -> add(name, kind, content, run, used, note));
    }

    private Entry add(Name name, Kind kind, Content content, @Nullable UUID run, List<Pin> used, String note) {
        Namespace.Binding last = names.binding(name).orElse(null);
        requireWithinLimits(name, content);
        if (kind.isData() && (last == null || !last.live())) {
            makeRoom(name.requireStorable());
        }
        if (last != null) {
            endHold(last.entry(), Hold.Outcome.REPLACED);
        }
        VersionId id = last == null ? new VersionId(Guids.next(), 1) : nextAfter(last.entry());
        Entry entry = new Entry(name, id, kind, content);
        names.bind(entry);
        changes.add(new Version(entry, number(), run, used, note, null));
        return entry;
    }

    private static void requireWithinLimits(Name name, Content content) {
        if (content.mode() == Content.Mode.LINK) {
            Limit.LINK_BYTES.require(content.size(), () -> "the target of the link " + name);
        } else if (name.isWorkflowFile()) {
            Limit.WORKFLOW_BYTES.require(content.size(), name::toString);
        }
    }

    /** Keeps names a tree: nothing is both a file and a folder, and an empty folder's entry yields to a file in it. */
    private void makeRoom(Name name) {
        for (Name folder = name.parent(); !folder.isRoot(); folder = folder.parent()) {
            Entry above = names.find(folder).orElse(null);
            if (above != null && above.content().mode() != Content.Mode.EMPTY_FOLDER) {
                throw WeirException.conflict("cannot store " + name + ": " + folder + " is stored as a "
                        + (above.content().mode() == Content.Mode.LINK ? "symbolic link" : "file")
                        + "; `weir rm` makes room");
            } else if (above != null) {
                remove(folder);
            }
        }
        if (!names.within(name).isEmpty()) {
            throw WeirException.conflict("cannot store " + name + " as a file: it is stored as a folder");
        }
    }
}
