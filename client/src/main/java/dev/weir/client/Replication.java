package dev.weir.client;

import dev.weir.content.Copying;
import dev.weir.content.Meter;
import dev.weir.content.PieceSource;
import dev.weir.content.ReadAhead;
import dev.weir.content.Referred;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Progress;
import java.util.List;

/**
 * Copies a whole history, commit by commit, with the same ids, numbers, authors and times. Each batch's content is
 * durable before its commits are, so the copy is consistent whenever it stops, and the next run goes on from there.
 */
public final class Replication {
    private static final int COMMITS_A_BATCH = 500;

    private final Archive source;
    private final Archive destination;
    private boolean metErasure;

    public Replication(Archive source, Archive destination) {
        this.source = source;
        this.destination = destination;
    }

    public Replication(Weir source, Weir destination) {
        this(Archive.of(source), Archive.of(destination));
    }

    /** Copies all that was committed when it began, and gives how many commits that took. */
    public long run(Progress progress) {
        long end = source.position();
        long start = destination.position();
        if (start > 0
                && (start > end
                        || !source.commits(start - 1, 1)
                                .getFirst()
                                .isCopyOf(destination.commits(start - 1, 1).getFirst()))) {
            throw WeirException.conflict("the destination has a history of its own; copy to a new place");
        }
        // A backup reads all its commits to answer this, which is best done before any are held here.
        PieceSource stored = source.pieces();
        for (long at = start; at < end; ) {
            List<Commit> commits = source.commits(at, (int) Math.min(COMMITS_A_BATCH, end - at));
            Archive.Intake intake = destination.intake();
            copyContent(commits, stored, intake, progress);
            intake.replay(commits);
            at += commits.size();
            // The copy must reach the commit that says why some content is missing.
            end = metErasure ? source.position() : end;
            metErasure = false;
        }
        return end - start;
    }

    private void copyContent(List<Commit> commits, PieceSource stored, Archive.Intake intake, Progress progress) {
        List<Content> contents = commits.stream()
                .flatMap(commit -> commit.changes().stream())
                .flatMap(change -> Referred.by(change, stored).stream())
                .distinct()
                .toList();
        PieceSource pieces = ReadAhead.of(stored, contents);
        Meter meter = new Meter(contents.stream().mapToLong(Content::size).sum(), progress);
        for (Content content : contents) {
            try {
                Copying.copy(content, pieces, intake, meter);
            } catch (WeirException e) {
                if (e.problem() != WeirException.Problem.NOT_FOUND) {
                    throw e.about("cannot copy the content " + content.digest());
                }
                metErasure = true;
            }
        }
    }
}
