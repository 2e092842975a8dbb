package dev.weir.client;

import dev.weir.content.Encoding;
import dev.weir.content.Meter;
import dev.weir.content.Piece;
import dev.weir.content.PieceSource;
import dev.weir.content.ReadAhead;
import dev.weir.content.Referred;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Progress;
import java.util.List;

/**
 * Copies a project's whole history into another store, commit by commit, with the same ids, numbers, authors and times.
 * One that was cut short goes on where it stopped.
 */
public final class Replication {
    private static final int COMMITS_A_BATCH = 500;

    private final Weir source;
    private final Weir destination;

    public Replication(Weir source, Weir destination) {
        this.source = source;
        this.destination = destination;
    }

    /** Copies all that was committed when it began, and gives how many commits that took. */
    public long run(Progress progress) {
        long end = source.latest().commit();
        long start = destination.latest().commit();
        if (start > 0
                && (start > end
                        || !source.commits(start - 1, 1)
                                .get(0)
                                .isCopyOf(destination.commits(start - 1, 1).get(0)))) {
            throw WeirException.conflict("the destination has a history of its own; copy into a new project");
        }
        for (long at = start; at < end; ) {
            List<Commit> commits = source.commits(at, (int) Math.min(COMMITS_A_BATCH, end - at));
            Staging staging = destination.stage();
            copy(
                    commits.stream()
                            .flatMap(commit -> Referred.by(commit, source.pieces()).stream())
                            .distinct()
                            .toList(),
                    staging,
                    progress);
            staging.replay(commits);
            at += commits.size();
        }
        return end - start;
    }

    /** Pieces go over as they are stored, each checked on the way. */
    private void copy(List<Content> contents, Staging staging, Progress progress) {
        PieceSource pieces = ReadAhead.of(source.pieces(), contents);
        Meter meter = new Meter(contents.stream().mapToLong(Content::size).sum(), progress);
        for (Content content : contents) {
            if (!staging.contains(content.digest())) {
                Piece whole = pieces.fetch(content.digest());
                for (Digest part : whole.parts()) {
                    if (!staging.contains(part)) {
                        meter.accept(add(pieces.fetch(part), staging));
                    }
                }
                meter.accept(add(whole, staging));
            }
        }
    }

    private static int add(Piece piece, Staging staging) {
        int length =
                piece.encoding() == Encoding.RECIPE ? 0 : piece.verifiedChunk().remaining();
        staging.add(piece);
        return length;
    }
}
