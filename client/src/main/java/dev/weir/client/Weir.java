package dev.weir.client;

import dev.weir.content.ContentReader;
import dev.weir.content.PieceSource;
import dev.weir.objects.Attributes;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Execution;
import dev.weir.objects.Hold;
import dev.weir.objects.JobId;
import dev.weir.objects.Lineage;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Decided;
import dev.weir.objects.propagation.Declarations;
import dev.weir.objects.propagation.Parcel;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Rehearsal;
import dev.weir.objects.propagation.Report;
import dev.weir.objects.propagation.Reproduction;
import dev.weir.objects.propagation.Request;
import dev.weir.objects.propagation.RowKey;
import dev.weir.objects.propagation.Savings;
import dev.weir.objects.propagation.Study;
import dev.weir.objects.propagation.StudyReport;
import dev.weir.objects.propagation.Supposition;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;

/**
 * A project's store. Threads may share one, and any number of processes may have the same store open.
 *
 * <p>A <em>reference</em> is a name, or {@code NAME@N} for version N. Mistakes and damage are reported as
 * {@link WeirException}, and failures of the file system as {@link UncheckedIOException}.
 */
public interface Weir extends AutoCloseable {
    /** Opens {@code weir://HOST:PORT/PROJECT}, the store of a project folder, or a store's own folder. */
    static Weir open(String location) {
        return open(location, Settings.defaults());
    }

    static Weir open(Path folder) {
        return open(folder.toString());
    }

    static Weir open(String location, Settings settings) {
        return StoreProvider.connect(location, settings, false);
    }

    /** Opens a store, first making it if the folder is empty or absent, or the server has no such project. */
    static Weir create(Path folder) {
        return create(folder.toString(), Settings.defaults());
    }

    static Weir create(String location, Settings settings) {
        return StoreProvider.connect(location, settings, true);
    }

    /** Stores a file or a folder, and brings what depends on it up to date. */
    default Stored put(String name, Path source, Attributes attributes) {
        return followUp(begin().put(name, source, attributes).awaited(true).commit(""));
    }

    default Stored put(String name, Path source) {
        return put(name, source, Attributes.NONE);
    }

    default Stored put(String name, byte[] bytes) {
        return followUp(begin().put(name, new ByteArrayInputStream(bytes), Attributes.NONE)
                .awaited(true)
                .commit(""));
    }

    /** Lets a held update through, and brings what depends on it up to date. */
    default Stored approve(String reference) {
        return followUp(
                begin().add(new Edit.Settle(reference, true)).awaited(true).commit(""));
    }

    /** Keeps a held update in history only. Its name goes on standing for the last accepted version. */
    default Stored reject(String reference) {
        return followUp(
                begin().add(new Edit.Settle(reference, false)).awaited(true).commit(""));
    }

    /** Brings what depends on a commit up to date. */
    default Stored followUp(Receipt receipt) {
        return new Stored(receipt, propagate(Request.dependingOn(receipt.names()), Progress.NONE));
    }

    /** Starts changes that take effect together, and that run no step by themselves. */
    default Transaction begin() {
        return new Transaction(stage());
    }

    /** Starts recording work that the calling program does itself. */
    default Recording record(String process) {
        return new Recording(this, process);
    }

    /** A file's bytes, each checked against its hash before it is handed out. */
    default InputStream read(String reference) {
        return read(latest().file(reference));
    }

    default InputStream read(Entry version) {
        return new ContentReader(pieces(), version.content(), version.toString());
    }

    /** What a command printed. */
    default String log(Execution execution) {
        return text(execution.log());
    }

    /** A log or a definition, or else that it has been purged. */
    default String text(Content record) {
        try {
            return ContentReader.text(pieces(), record, "a log or a definition");
        } catch (WeirException e) {
            if (e.problem() != WeirException.Problem.NOT_FOUND) {
                throw e;
            }
            return "[" + e.getMessage() + "]";
        }
    }

    /** Writes a file or a folder out. It refuses to overwrite bytes that are not in the store. */
    default List<Entry> get(String reference, Path destination) {
        return new Download(this, latest().resolve(reference), destination).write(false, Progress.NONE);
    }

    /** An object's versions, newest first. */
    default List<Event> history(String name) {
        return log(name, Integer.MAX_VALUE).stream()
                .filter(event -> event.type() == Event.Type.ADDED)
                .toList();
    }

    /** The last version before this one that was accepted, which is what it replaced or would replace. */
    default Optional<Entry> before(Entry version) {
        for (int number = version.version() - 1; number > 0; number--) {
            // With the zero, no file that is itself called NAME@N gets in the way.
            Entry earlier = latest().file(version.name() + "@0" + number);
            Hold hold = describe(earlier).hold();
            if (hold == null || hold.outcome() == Hold.Outcome.APPROVED) {
                return Optional.of(earlier);
            }
        }
        return Optional.empty();
    }

    /** The state of every data object. */
    default List<Status> status() {
        return status(Request.everything(), Proposal.NONE);
    }

    /** The names as they are now. */
    Revision latest();

    /** The names as of a commit number, a tag or a date. */
    Revision at(String moment);

    /** What happened to an object, in a folder, or under the name {@code .} in the project; newest first. */
    default List<Event> log(String name, int limit) {
        return latest().log(name, limit);
    }

    /** A version's attributes and provenance. */
    default Description describe(Entry version) {
        return describeAll(List.of(version)).getFirst();
    }

    /** The same for many, in their order, with one call to a server. */
    List<Description> describeAll(List<Entry> versions);

    /** Where versions came from and what they feed, across at most {@code depth} runs. */
    Lineage lineage(List<Entry> versions, Lineage.Direction direction, int depth);

    /**
     * Gives a version the name that its object has now. Provenance has the names of the time, which may since have passed to
     * other objects, so only a version under its present name can be looked up as {@code NAME@N}.
     */
    default UnaryOperator<Entry> presentNames() {
        Map<UUID, Name> names = newNames();
        return entry -> entry.named(names.getOrDefault(entry.id().object(), entry.name()));
    }

    /** The last name that each renamed object was given. */
    Map<UUID, Name> newNames();

    /** Every version that is built on one, in no order. It is far quicker than a {@link #lineage} of the same. */
    List<VersionId> descendants(Entry version);

    /** The versions that one of a run's inputs or outputs stands for, in name order. */
    List<Entry> expand(Pin pin);

    /** The commit that each tag names, sorted by tag. */
    Map<String, Commit.Header> tags();

    /** Runs what is stale. A step's failure is part of the report, and is not thrown. */
    Report propagate(Request request, Progress progress);

    /** What {@link #propagate} would do once the proposal was stored. It changes nothing. */
    Report forecast(Request request, Proposal proposal);

    /**
     * The state that data objects would have once the proposal was stored, as far as the request's steps tell. A request
     * {@link Request#neededFor for some names} gives only the objects at or beneath those, and is quicker.
     */
    List<Status> status(Request request, Proposal proposal);

    /** Who made a commit, when and why. */
    Commit.Header commit(long number);

    /** At most {@code limit} of the whole commits that follow one, and none only at the end. */
    List<Commit> commits(long after, int limit);

    /** What the caller may do. In a folder, that is everything. */
    Role role();

    /** Stops a step's jobs that this process, or this store's server, is running. Each is recorded as failed. */
    List<JobId> cancel(String step);

    /** Every hold there has been, oldest first. */
    List<Hold> holds();

    /** A run by its id. */
    Run run(UUID id);

    /** The jobs that are running now, in any process. */
    List<JobId> running();

    /** Runs a result's recorded history again from its sources, in scratch space, and compares the bytes. */
    Reproduction reproduce(Entry result, int parallelism, Progress progress);

    /** Replays the steps that a supposition reaches, in scratch space and with the run cache. It commits nothing. */
    Rehearsal rehearse(Supposition supposed, Progress progress);

    /** Runs one past run again in scratch space, with other contents, stored or in the parcel, for some of its inputs. */
    Rehearsal rerun(UUID run, Map<Name, Content> inputs, Parcel parcel, Progress progress);

    /** How the rows of a run's inputs map to its outputs', as far as its step declares that. */
    List<RowKey> rowKeys(UUID run);

    /** The recorded decisions on the steps that make an output, newest first. */
    List<Decided> decisions(String output, int limit);

    /** The run time that deferrals have saved, and what that has cost. */
    Savings savings();

    /** Makes evidence for the decider by trial runs, and reports the uncertainty budget that follows from it. */
    StudyReport calibrate(Study study, Progress progress);

    /** Sobol' indices and the uncertainty budget of each metric. With a budget of 0, nothing runs. */
    StudyReport sensitivity(Study study, Progress progress);

    /** What the workflows would declare once the proposal was stored. It throws if they would not be valid. */
    default Declarations declarations(Proposal proposal) {
        return declarations(Set.of(Name.ROOT), proposal);
    }

    /** The same of only the steps that make or read some names, or anything that those are made from. */
    Declarations declarations(Set<Name> around, Proposal proposal);

    /** The lower half of {@link #begin}. */
    Staging stage();

    /** The lower half of {@link #read}. */
    PieceSource pieces();

    /** Whether these bytes are in the store, under any name. */
    default boolean contains(Content content) {
        return content.size() == 0 || !stored(List.of(content.digest())).isEmpty();
    }

    /** Those of some digests whose bytes are in the store, with one call to a server. */
    Set<Digest> stored(List<Digest> digests);

    /** Checking, repairing and cleaning. */
    Care care();

    /** A server's access tokens. */
    default Tokens tokens() {
        throw WeirException.invalid(
                "a store in a folder has no tokens: whoever may read or write its files may use it");
    }

    @Override
    void close();
}
