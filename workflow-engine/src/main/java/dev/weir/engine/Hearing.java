package dev.weir.engine;

import static java.util.Objects.requireNonNull;

import dev.weir.content.ContentWriter;
import dev.weir.content.PieceSink;
import dev.weir.decider.deferral.Change;
import dev.weir.decider.deferral.Check;
import dev.weir.decider.deferral.Decider;
import dev.weir.decider.deferral.Decision;
import dev.weir.decider.deferral.Doubt;
import dev.weir.decider.deferral.Observation;
import dev.weir.decider.deferral.Policy;
import dev.weir.decider.factors.Changes;
import dev.weir.engine.definition.Block;
import dev.weir.engine.evidence.Casebook;
import dev.weir.engine.evidence.Contents;
import dev.weir.engine.evidence.Lessons;
import dev.weir.engine.evidence.Measurement;
import dev.weir.objects.Anchor;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.EvidenceCodec;
import dev.weir.objects.Fingerprint;
import dev.weir.objects.Grounds;
import dev.weir.objects.Ruling;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One block's passage through one wave: the choice to defer or to run it, and the ruling that records what came of
 * that. Whatever is in doubt ends in a run.
 */
final class Hearing {
    /** What to do with the block's stale jobs. */
    enum Course {
        RUN,
        DEFER,
        /** These very inputs have been deferred before. */
        STAND
    }

    /** A ruling that has no commit yet. */
    record Conclusion(
            String block, Ruling.Outcome outcome, Duration cost, Digest basis, Digest subject, Grounds grounds) {
        Ruling ruling(Ruling.Outcome as, long commit, PieceSink store) {
            return new Ruling(
                    block,
                    as,
                    commit,
                    cost,
                    basis,
                    subject,
                    ContentWriter.store(store, EvidenceCodec.encode(grounds), Content.Mode.FILE));
        }
    }

    private final Block block;
    private final BlockView seen;
    private final List<Block> later;
    private final Planner planner;
    private final Propagation propagation;
    private final Contents contents;
    private final Casebook casebook;
    private final Anchor inputs;
    /** Identifies the question of deferring these inputs, under these settings, over the outputs that there were. */
    private final Digest question;

    private final List<String> notices;
    private @Nullable Decision decision;
    private @Nullable Decider decider;
    private @Nullable Change change;
    private boolean factorsFit = true;

    /** All of the block's inputs must be known. {@code later} has the blocks that are built on it. */
    Hearing(BlockView seen, List<Block> later, Propagation propagation, List<String> notices) {
        this.later = later;
        this.block = seen.block();
        this.seen = seen;
        this.planner = seen.planner();
        this.propagation = propagation;
        this.contents = propagation.contents();
        this.notices = notices;
        this.casebook = new Casebook(
                propagation.server().rulings(),
                contents,
                block,
                seen.basis(),
                seen.view().snapshot().position());
        this.inputs = seen.inputs();
        this.question = new Fingerprint()
                .add(inputs.digest())
                .add(seen.outputsDigest())
                .add(block.settings())
                .add(later.size())
                .digest();
    }

    /** Chooses, given the first of the block's jobs that are stale. */
    Course choose(List<Job> stale) {

        Ruling anchoring = casebook.anchoring().orElse(null);
        if (anchoring == null
                || propagation.demandsExact(block)
                || !block.steps().stream().allMatch(planner.records()::areSound)
                || stale.stream()
                        .allMatch(job -> propagation
                                .reusable(job, planner.records().find(job.id()))
                                .isPresent())) {
            return Course.RUN;
        }
        if (wasDeferred()) {
            return Course.STAND;
        }
        if (!anchoring.subject().equals(subjectOf(casebook.anchor(anchoring)))
                || !seen.outputsAreResults(propagation.server().holds().all())
                || !inputs.files().entrySet().stream()
                        .allMatch(file -> contents.canRead(file.getKey(), file.getValue()))) {
            return Course.RUN;
        }
        Decision made = decider()
                .decide(
                        change(),
                        casebook.deferralsSince(anchoring),
                        cost(),
                        contents.inputs(inputs).seed());
        if (made.defers() && !later.isEmpty()) {
            String doubt = "The metrics of " + later.getFirst().name()
                    + " are built on these steps, and nothing here vouches for them. One entry of decide for both would.";
            made = new Decision(Optional.of(new Doubt(Check.EVIDENCE, doubt)), made.metrics(), made.cost());
        }
        decision = factorsFit ? made : null;
        return factorsFit && made.defers() ? Course.DEFER : Course.RUN;
    }

    /** Gives notice if the stated factors do not fit the inputs. */
    void check() {
        decider();
    }

    /** The decider's own words, if it was asked. */
    Optional<Decision> decision() {
        return Optional.ofNullable(decision);
    }

    Conclusion deferral(List<String> steps) {
        Decision made = requireNonNull(decision);
        return conclusion(
                Ruling.Outcome.DEFERRED,
                made.cost(),
                question,
                new Grounds(made.sentence(), steps, Lessons.numbers(made), Lessons.tests(made), null, null));
    }

    /** What there is to record once every job of a block that was not deferred has settled. */
    Optional<Conclusion> conclude(boolean allSucceeded) {
        Ruling.Outcome last = casebook.last().map(Ruling::outcome).orElse(Ruling.Outcome.RAN);
        if (!allSucceeded
                || !seen.outputsAreResults(propagation.server().holds().all())) {
            // A failure that stands must not make a commit on every sync.
            boolean isNews = last == Ruling.Outcome.DEFERRED
                    || (decision != null
                            && casebook.last()
                                    .filter(ruling -> ruling.subject().equals(question))
                                    .isEmpty());
            return isNews
                    ? Optional.of(conclusion(
                            Ruling.Outcome.UNFINISHED,
                            Duration.ZERO,
                            question,
                            grounds("The steps gave no result.", null, null)))
                    : Optional.empty();
        }
        Digest subject = subjectOf(inputs);
        if (casebook.anchoring()
                .filter(anchoring -> anchoring.subject().equals(subject))
                .isEmpty()) {
            return Optional.of(learn(subject));
        }
        return last == Ruling.Outcome.DEFERRED
                ? Optional.of(conclusion(
                        Ruling.Outcome.RESTORED,
                        Duration.ZERO,
                        subject,
                        grounds("The inputs are those of the last run again.", null, null)))
                : Optional.empty();
    }

    private Conclusion learn(Digest subject) {
        Measurement measurement = seen.measure(contents);
        measurement
                .problems()
                .forEach(problem -> notices.add(block.place() + ": " + problem + " Nothing is deferred without it."));
        Observation observation = decider().observe(change(), measurement.values());
        notices.addAll(observation.warnings());
        boolean audit = decision()
                .flatMap(Decision::doubt)
                .filter(doubt -> doubt.check() == Check.AUDIT)
                .isPresent();
        Content anchor = ContentWriter.store(propagation.upload(), EvidenceCodec.encode(inputs), Content.Mode.FILE);
        return conclusion(
                audit ? Ruling.Outcome.AUDITED : wasDeferred() ? Ruling.Outcome.CAUGHT_UP : Ruling.Outcome.RAN,
                cost(),
                subject,
                grounds("The outputs are exact; the decider was not asked.", Lessons.of(observation), anchor));
    }

    private Grounds grounds(String unasked, Grounds.@Nullable Lesson lesson, @Nullable Content anchor) {
        return new Grounds(
                decision().map(Decision::sentence).orElse(unasked),
                List.of(),
                decision().map(Lessons::numbers).orElse(Map.of()),
                decision().map(Lessons::tests).orElse(Map.of()),
                lesson,
                anchor);
    }

    private Conclusion conclusion(Ruling.Outcome outcome, Duration cost, Digest subject, Grounds grounds) {
        return new Conclusion(block.name(), outcome, cost, casebook.basis(), subject, grounds);
    }

    private boolean wasDeferred() {
        return casebook.last()
                .filter(last -> last.outcome() == Ruling.Outcome.DEFERRED
                        && last.subject().equals(question)
                        && last.basis().equals(casebook.basis()))
                .isPresent();
    }

    /** Says that the present outputs came from these inputs. */
    private Digest subjectOf(Anchor anchor) {
        return new Fingerprint().add(anchor.digest()).add(seen.outputsDigest()).digest();
    }

    private Change change() {
        if (change == null) {
            change = casebook.anchoring()
                    .map(anchoring -> Changes.between(
                            contents.inputs(casebook.anchor(anchoring)),
                            contents.inputs(inputs),
                            block.factors().keys()))
                    .orElse(new Change.Uncaptured("the steps have not run with this code before"));
        }
        return change;
    }

    private Decider decider() {
        if (decider == null) {
            Policy policy = Policy.of(block.tolerances());
            try {
                policy = block.policy(contents.statedFactors(block, inputs));
            } catch (IllegalArgumentException misfit) {
                factorsFit = false;
                notices.add(block.place() + ": " + misfit.getMessage()
                        + ". Nothing is deferred until the factors fit the inputs.");
            }
            decider = Decider.of(policy, casebook.observations());
        }
        return decider;
    }

    private Duration cost() {
        return block.cost()
                .orElseGet(() -> block.steps().stream()
                        .flatMap(step -> planner.records().goodRuns(step).stream())
                        .map(run -> propagation
                                .server()
                                .targets()
                                .run(run)
                                .execution()
                                .duration())
                        .reduce(Duration.ZERO, Duration::plus));
    }
}
