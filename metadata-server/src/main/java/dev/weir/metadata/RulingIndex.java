package dev.weir.metadata;

import dev.weir.objects.Change;
import dev.weir.objects.Digest;
import dev.weir.objects.EvidenceCodec;
import dev.weir.objects.Ruling;
import dev.weir.objects.propagation.Savings;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Fields;
import dev.weir.sqlite.Table;
import dev.weir.sqlite.Tuple;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The decider's rulings, in order. A query reads them as of a commit. */
public final class RulingIndex {

    private static final Set<Ruling.Outcome> ANCHORING =
            EnumSet.of(Ruling.Outcome.RAN, Ruling.Outcome.AUDITED, Ruling.Outcome.CAUGHT_UP);
    private static final Set<Ruling.Outcome> TRIALS =
            EnumSet.of(Ruling.Outcome.PROBED, Ruling.Outcome.TRIED, Ruling.Outcome.STUDIED);

    /** Block and a count: outcome, ruling. The outcome stands apart, so that a search decodes only what it wants. */
    private final Table rulings;

    private final Table blocks;
    /** Outcome: how many there were, and their cost in milliseconds. */
    private final Table totals;

    RulingIndex(Database database) {
        rulings = database.table('r');
        blocks = database.table('b');
        totals = database.table('R');
    }

    void apply(Change change) {
        if (change instanceof Ruling ruling) {
            Tuple block = new Tuple().add(ruling.block());
            rulings.append(block, keyOf(ruling.outcome()).end(EvidenceCodec.encode(ruling)));
            blocks.add(block);
            Savings.Item total = total(ruling.outcome()).plus(new Savings.Item(1, ruling.cost()));
            totals.put(
                    keyOf(ruling.outcome()),
                    new Tuple().add(total.count()).add(total.time().toMillis()));
        }
    }

    /** The rulings on a block's real inputs, newest first. */
    public List<Ruling> onUpdates(String block, long at, int limit) {
        return newest(block, at, outcome -> !TRIALS.contains(outcome), found -> found.limit(limit));
    }

    public Optional<Ruling> last(String block, long at) {
        return onUpdates(block, at, 1).stream().findFirst();
    }

    /** The last ruling that set an anchor. */
    public Optional<Ruling> anchor(String block, long at) {
        return newest(block, at, ANCHORING::contains, found -> found.limit(1)).stream()
                .findFirst();
    }

    /** The rulings that carry a lesson, newest first. */
    public List<Ruling> lessons(String block, Digest basis, long at, int limit) {
        return newest(
                block,
                at,
                outcome -> ANCHORING.contains(outcome) || outcome == Ruling.Outcome.PROBED,
                found -> found.filter(ruling -> ruling.basis().equals(basis)).limit(limit));
    }

    public List<Ruling> trials(String block, Digest basis) {
        return newest(
                block,
                Long.MAX_VALUE,
                TRIALS::contains,
                found -> found.filter(ruling -> ruling.basis().equals(basis)));
    }

    public int deferralsSince(Ruling anchor, long at) {
        return newest(
                        anchor.block(),
                        at,
                        Ruling.Outcome.DEFERRED::equals,
                        found -> found.takeWhile(ruling -> ruling.commit() > anchor.commit()))
                .size();
    }

    /** The deferrals that were their blocks' last word. */
    public List<Ruling> standingDeferrals(long at) {
        List<Ruling> deferrals = new ArrayList<>();
        for (String block : blocks.all().list(Fields::text)) {
            last(block, at)
                    .filter(ruling -> ruling.outcome() == Ruling.Outcome.DEFERRED)
                    .ifPresent(deferrals::add);
        }
        return deferrals;
    }

    public Savings savings() {
        return new Savings(
                total(Ruling.Outcome.DEFERRED),
                total(Ruling.Outcome.AUDITED),
                total(Ruling.Outcome.CAUGHT_UP),
                total(Ruling.Outcome.PROBED).plus(total(Ruling.Outcome.TRIED)));
    }

    private Savings.Item total(Ruling.Outcome outcome) {
        return totals.get(keyOf(outcome))
                .map(row -> new Savings.Item(row.number(), Duration.ofMillis(row.number())))
                .orElse(new Savings.Item(0, Duration.ZERO));
    }

    private List<Ruling> newest(
            String block, long at, Predicate<Ruling.Outcome> wanted, UnaryOperator<Stream<Ruling>> choice) {
        return rulings.appended(new Tuple().add(block))
                .backwards()
                .read(rows -> choice.apply(rows.filter(row -> wanted.test(Ruling.Outcome.valueOf(row.text())))
                                .map(row -> EvidenceCodec.ruling(row.rest()))
                                .filter(ruling -> ruling.commit() <= at))
                        .toList());
    }

    private static Tuple keyOf(Ruling.Outcome outcome) {
        return new Tuple().add(outcome.name());
    }
}
