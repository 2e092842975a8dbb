package dev.weir.rows.sql;

import dev.weir.rows.Absence;
import dev.weir.rows.InputRow;
import dev.weir.rows.RowSelector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** Follows wanted values down a plan to the last places that still had them. */
final class WhyNot {
    private static final int MAX_WITNESSES = 1000;

    /** A wanted value with the column of a SELECT that should have it. */
    private record Demand(Wanted wanted, Field field) {
        String test() {
            return wanted.test(field.sql());
        }
    }

    private final Replay replay;
    private final Database database;

    WhyNot(Replay replay) {
        this.replay = replay;
        this.database = replay.database();
    }

    List<Absence> explain(List<Wanted> wanted) {
        if (exists(replay.plan().byPlace(), byPlace(wanted))) {
            throw Pairing.disagreement();
        }
        return explain(replay.plan(), wanted).stream().distinct().toList();
    }

    /** Of a plan that is known to lack the row. */
    private List<Absence> explain(Plan plan, List<Wanted> wanted) {
        return switch (plan) {
            case Plan.Scan scan ->
                List.of(new Absence.NotInInput(
                        scan.table().input(),
                        new RowSelector(wanted.stream()
                                .map(one -> new RowSelector.Condition(
                                        scan.table().columns().get(one.column()),
                                        one.asked().value()))
                                .toList())));
            case Plan.Union union ->
                union.branches().stream()
                        .flatMap(branch -> explain(branch, wanted).stream())
                        .toList();
            case Plan.Select select -> inSelect(select, wanted);
            case Plan.Constant _ -> List.of(new Absence.OtherValue(Wanted.words(wanted), List.of()));
        };
    }

    private List<Absence> inSelect(Plan.Select select, List<Wanted> wanted) {
        Block block = select.block();
        From from = block.from();
        // An aggregate has no value before the rows are grouped, and so does not bind there.
        List<Demand> demands = wanted.stream()
                .map(one -> new Demand(one, select.fields().get(one.column())))
                .filter(demand -> binds(from, demand.test()))
                .toList();
        List<String> passed = new ArrayList<>(tests(demands));
        if (!exists(from.sql(), passed)) {
            return inFrom(from, demands);
        }
        List<Clause> joins =
                block.where().stream().filter(clause -> joins(from, clause)).toList();
        passed.addAll(Clause.sql(joins));
        if (!exists(from.sql(), passed)) {
            return List.of(new Absence.Unjoined("WHERE " + Clause.words(joins), holders(from.relations(), demands)));
        }
        List<Absence> absences = new ArrayList<>();
        for (Clause filter : block.where()) {
            if (!joins.contains(filter)) {
                List<String> failing = new ArrayList<>(passed);
                failing.add("(" + filter.sql() + ") IS NOT TRUE");
                if (exists(from.sql(), failing)) {
                    absences.add(new Absence.Filtered("WHERE", filter.words(), witnesses(from, failing)));
                }
                passed.add(filter.sql());
            }
        }
        if (exists(from.sql(), passed)) {
            absences.add(inHaving(select, wanted)
                    .orElseGet(() -> new Absence.OtherValue(Wanted.words(wanted), witnesses(from, passed))));
        }
        return List.copyOf(absences);
    }

    private Optional<Absence> inHaving(Plan.Select select, List<Wanted> wanted) {
        List<Clause> having = select.block().having();
        for (int kept = having.size() - 1; kept >= 0; kept--) {
            String laxer = new Plan.Select(select.block().withHaving(having.subList(0, kept)), false, select.fields())
                    .byPlace();
            if (exists(laxer, byPlace(wanted))) {
                return Optional.of(new Absence.Filtered(
                        "HAVING", having.get(kept).words(), witnesses(laxer, "p", byPlace(wanted))));
            }
        }
        return Optional.empty();
    }

    /** Of a FROM clause that is known to have no row that meets the demands. */
    private List<Absence> inFrom(From from, List<Demand> demands) {
        if (from instanceof From.Join join) {
            return inJoin(join, demands);
        }
        From.Relation relation = (From.Relation) from;
        List<Demand> copies = demands.stream()
                .filter(demand -> relation.resolve(demand.field().reference()).isPresent())
                .toList();
        if (exists(relation.sql(), tests(copies))) {
            List<InputRow> rows = copies.isEmpty() ? List.of() : witnesses(relation, tests(copies));
            return List.of(new Absence.OtherValue(words(demands), rows));
        }
        return explain(
                relation.plan(),
                copies.stream()
                        .map(demand -> demand.wanted()
                                .at(relation.fields()
                                        .indexOf(relation.resolve(demand.field().reference())
                                                .orElseThrow())))
                        .toList());
    }

    private List<Absence> inJoin(From.Join join, List<Demand> demands) {
        // A USING column binds on both sides, and takes its value from the one that the join keeps.
        List<Demand> left = new ArrayList<>(within(join.left(), demands));
        List<Demand> right = new ArrayList<>(within(join.right(), demands));
        if (join.kind() == From.Kind.RIGHT) {
            left.removeAll(right);
        } else if (join.kind() != From.Kind.FULL) {
            right.removeAll(left);
        }
        List<Absence> absences = new ArrayList<>();
        absences.addAll(inSide(join.left(), left, join.kind() == From.Kind.RIGHT || join.kind() == From.Kind.FULL));
        absences.addAll(inSide(join.right(), right, join.kind() == From.Kind.LEFT || join.kind() == From.Kind.FULL));
        if (!absences.isEmpty()) {
            return List.copyOf(absences);
        }
        List<Demand> oneSided = demands.stream()
                .filter(demand -> left.contains(demand) || right.contains(demand))
                .toList();
        if (exists(join.sql(), tests(oneSided))) {
            return List.of(new Absence.OtherValue(
                    words(demands), oneSided.isEmpty() ? List.of() : witnesses(join, tests(oneSided))));
        }
        return List.of(
                new Absence.Unjoined(join.condition().words(), holders(List.of(join.left(), join.right()), demands)));
    }

    private List<Absence> inSide(From side, List<Demand> demands, boolean optional) {
        return (optional && demands.isEmpty()) || exists(side.sql(), tests(demands))
                ? List.of()
                : inFrom(side, demands);
    }

    /** Whether a WHERE condition does the work of an ON, as it does after FROM a, b. */
    private boolean joins(From from, Clause clause) {
        return hasCrossJoin(from) && from.relations().stream().noneMatch(relation -> binds(relation, clause.sql()));
    }

    private static boolean hasCrossJoin(From from) {
        return from instanceof From.Join join
                && (join.kind() == From.Kind.CROSS || hasCrossJoin(join.left()) || hasCrossJoin(join.right()));
    }

    /** The rows that had wanted values on their way into a join. */
    private List<InputRow> holders(List<? extends From> sides, List<Demand> demands) {
        SortedSet<InputRow> rows = new TreeSet<>();
        for (From side : sides) {
            List<Demand> own = within(side, demands);
            if (!own.isEmpty()) {
                rows.addAll(witnesses(side, tests(own)));
            }
        }
        return List.copyOf(rows);
    }

    private List<Demand> within(From side, List<Demand> demands) {
        return demands.stream().filter(demand -> binds(side, demand.test())).toList();
    }

    private List<InputRow> witnesses(From from, List<String> conditions) {
        return witnesses(from.sql(), from.annotation(), conditions);
    }

    private List<InputRow> witnesses(String from, String annotation, List<String> conditions) {
        return database
                .values("SELECT " + annotation + " FROM " + from + Sql.where(conditions) + " LIMIT " + MAX_WITNESSES)
                .stream()
                .flatMap(text -> replay.read(text).polynomial().rows().stream())
                .distinct()
                .sorted()
                .toList();
    }

    private boolean exists(String from, List<String> conditions) {
        return !database.values("SELECT 1 FROM " + from + Sql.where(conditions) + " LIMIT 1")
                .isEmpty();
    }

    private boolean binds(From from, String condition) {
        return database.binds("SELECT 1 FROM " + from.sql() + Sql.where(List.of(condition)));
    }

    private static List<String> tests(List<Demand> demands) {
        return demands.stream().map(Demand::test).toList();
    }

    private static String words(List<Demand> demands) {
        return Wanted.words(demands.stream().map(Demand::wanted).toList());
    }

    private static List<String> byPlace(List<Wanted> wanted) {
        return wanted.stream().map(one -> one.test(Sql.place(one.column()))).toList();
    }
}
