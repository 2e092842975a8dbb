package dev.weir.engine.evidence;

import static java.util.Objects.requireNonNull;

import dev.weir.decider.deferral.Decider;
import dev.weir.decider.deferral.Policy;
import dev.weir.decider.factors.StatedFactors;
import dev.weir.decider.factors.Statement;
import dev.weir.decider.screening.Screening;
import dev.weir.decider.screening.Stated;
import dev.weir.decider.screening.Uncertainty;
import dev.weir.decider.screening.Verdict;
import dev.weir.engine.definition.Block;
import dev.weir.engine.definition.Plan;
import dev.weir.metadata.RulingIndex;
import dev.weir.objects.Anchor;
import dev.weir.objects.Content;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.Ruling;
import dev.weir.tables.Document;
import dev.weir.tables.Format;
import dev.weir.tables.Source;
import dev.weir.tables.UnreadableException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Says whether an update to a file that some step reads looks wrong.
 *
 * @param notices hears of each update that could not be judged, or its user would count on checks that never ran
 */
public record Screen(Plan plan, Contents contents, RulingIndex rulings, long position, Consumer<String> notices) {
    /** Whether any plan could object to an update of this name, which can be told without reading the plan. */
    public static boolean applies(Name name, Content accepted, Content update) {
        return !accepted.equals(update)
                && isPlain(accepted)
                && isPlain(update)
                && Format.of(name.toString()).isPresent();
    }

    private static boolean isPlain(Content content) {
        return content.mode() == Content.Mode.FILE || content.mode() == Content.Mode.EXECUTABLE;
    }

    /** The reason to hold an update. A source table faces every rule; other files only what is stated of them. */
    public Optional<String> objection(Name name, Content accepted, Content update, Kind kind) {
        if ((kind != Kind.SOURCE && plan.blocks().isEmpty())
                || !applies(name, accepted, update)
                || !plan.screens(name, kind)
                || !contents.canRead(name, update)) {
            return Optional.empty();
        }
        Source before = contents.source(name, accepted);
        Source after = contents.source(name, update);
        Map<String, Statement> stated = new HashMap<>();
        List<String> key = List.of();
        for (Block block : plan.blocks()) {
            stated.putAll(block.factors().within(name));
            key = block.factors().keys().getOrDefault(name.toString(), key);
        }
        Optional<String> finding = Format.of(name.toString()).orElseThrow() == Format.TABLE
                ? ofTable(before, after, key, stated, kind)
                : ofDocument(before, after, stated);
        return finding.or(() -> plan.blocks().stream()
                .flatMap(block -> ofUncertainties(block, name, update).stream())
                .findFirst());
    }

    private Optional<String> ofTable(
            Source before, Source after, List<String> key, Map<String, Statement> statements, Kind kind) {
        Map<String, Stated> stated = new HashMap<>();
        statements.forEach(
                (column, statement) -> stated.put(column, new Stated(statement.uncertainty(), statement.range())));
        Verdict verdict = kind == Kind.SOURCE
                ? Screening.sourceTable(before, after, key, stated)
                : stated.isEmpty() ? new Verdict.Pass() : Screening.derivedTable(before, after, key, stated);
        if (verdict instanceof Verdict.Unscreened unscreened) {
            notices.accept("The update of " + after.name()
                    + " was not screened for errors, since it or the version before it cannot be read: "
                    + unscreened.reason() + ".");
        }
        return reason(verdict);
    }

    private static Optional<String> ofDocument(Source before, Source after, Map<String, Statement> stated) {
        if (stated.isEmpty()) {
            return Optional.empty();
        }
        try {
            Map<String, Double> accepted = Document.of(before).numbers();
            Map<String, Double> update = Document.of(after).numbers();
            return new TreeMap<>(stated)
                    .entrySet().stream()
                            .filter(factor -> update.containsKey(factor.getKey())
                                    && !Objects.equals(update.get(factor.getKey()), accepted.get(factor.getKey())))
                            .flatMap(factor -> reason(Screening.scalar(
                                            factor.getKey(),
                                            accepted.getOrDefault(factor.getKey(), Double.NaN),
                                            requireNonNull(update.get(factor.getKey())),
                                            factor.getValue().uncertainty() instanceof Uncertainty.Constant constant
                                                    ? constant.u()
                                                    : Double.NaN,
                                            factor.getValue().range()))
                                    .stream())
                            .findFirst();
        } catch (UnreadableException _) {
            // No ground for a hold, since the step may well read it.
            return Optional.empty();
        }
    }

    private static Optional<String> reason(Verdict verdict) {
        return verdict instanceof Verdict.Hold hold ? Optional.of(hold.reason()) : Optional.empty();
    }

    /** Only a table carries uncertainties of its own, and so can restate them. */
    private Optional<String> ofUncertainties(Block block, Name name, Content update) {
        Map<String, Statement> statements = block.factors().statementsOn(name);
        Ruling anchoring = statements.values().stream()
                        .anyMatch(statement -> statement.uncertainty() instanceof Uncertainty.InColumn)
                ? rulings.anchor(block.name(), position).orElse(null)
                : null;
        if (anchoring == null) {
            return Optional.empty();
        }
        Casebook casebook = new Casebook(rulings, contents, block, anchoring.basis(), position);
        try {
            Policy policy = block.policy(StatedFactors.of(
                    contents.inputs(casebook.anchor(anchoring)), block.factors().statements()));
            StatedFactors restated =
                    StatedFactors.of(contents.inputs(new Anchor(Map.of(name, update), Map.of())), statements);
            return Decider.of(policy, casebook.observations())
                    .objectionTo(restated.policy(block.tolerances()).uncertainties());
        } catch (IllegalArgumentException factorIsGone) {
            // The decider says so when it meets this update, and reruns.
            return Optional.empty();
        }
    }
}
