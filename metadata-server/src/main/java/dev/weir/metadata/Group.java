package dev.weir.metadata;

import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Name;
import dev.weir.objects.Version;
import dev.weir.osd.Upload;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * Drafts that go into the journal with one append. Each is made against the same catalogue, which is sound because
 * none reads a name that another writes.
 */
final class Group {
    private record Member(Submission submission, List<Change> changes, CompletableFuture<Landed> outcome) {}

    private static final int MOST_MEMBERS = 256;

    private final List<Member> members = new ArrayList<>();
    private final NavigableMap<Name, Member> taken = new TreeMap<>();
    private boolean closed;

    int size() {
        return members.size();
    }

    /** Whether a submission can be drafted as if the members were committed. */
    boolean hasRoomFor(Submission submission) {
        return members.isEmpty()
                || (!closed
                        && members.size() < MOST_MEMBERS
                        && !submission.footprint().isEmpty()
                        && submission.footprint().stream()
                                .noneMatch(name -> name.isWithinAny(taken.keySet())
                                        || !name.beneath(taken).isEmpty()));
    }

    /** Takes a draft in, unless it has reached beyond its footprint, as by removing an empty folder above it. */
    boolean add(Submission submission, List<Change> changes, CompletableFuture<Landed> outcome) {
        boolean shares = !submission.footprint().isEmpty()
                && changes.stream().allMatch(change -> change instanceof Version || change instanceof Change.Annotated);
        if (!shares && !members.isEmpty()) {
            return false;
        }
        Member member = new Member(submission, changes, outcome);
        members.add(member);
        submission.footprint().forEach(name -> taken.put(name, member));
        closed = !shares;
        return true;
    }

    /** Makes all content durable, the small uploads' in one pack that the first commit names. */
    List<Commit> seal(long head, Upload shared, Instant now) {
        Set<Upload> pooled = new HashSet<>();
        for (Member member : members) {
            if (members.size() > 1 && member.submission.upload().isSmall()) {
                member.submission.upload().copyTo(shared);
                pooled.add(member.submission.upload());
            }
        }
        List<Commit> commits = new ArrayList<>();
        for (Member member : members) {
            Submission asked = member.submission;
            List<UUID> packs = new ArrayList<>(commits.isEmpty() ? shared.flush() : List.of());
            packs.addAll(
                    pooled.contains(asked.upload()) ? List.of() : asked.upload().flush());
            commits.add(new Commit(
                    new Commit.Header(head + commits.size() + 1, now, asked.author(), asked.message()),
                    packs,
                    member.changes,
                    asked.request()));
        }
        return commits;
    }

    /** The jobs of a wave go on adding to its upload between the draft and the seal. If not, the next draft refuses. */
    boolean isStillWhole() {
        return members.stream().allMatch(member -> member.submission.upload().hasWholeLateRecipes());
    }

    void land(List<Commit> commits) {
        for (int i = 0; i < commits.size(); i++) {
            Commit commit = commits.get(i);
            members.get(i).submission.upload().committed(commit.packs());
            members.get(i).outcome.complete(new Landed(commit.number(), commit.changes()));
        }
    }

    void fail(Throwable cause) {
        members.forEach(member -> member.outcome.completeExceptionally(cause));
    }
}
