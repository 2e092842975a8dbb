package dev.weir.rows.sql;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A FROM clause in which every relation has one more column, for its rows' annotations. */
sealed interface From {
    String sql();

    List<Relation> relations();

    /** What a star stands for. */
    List<Field> fields();

    default String annotation() {
        return Annotation.product(relations().stream().map(Relation::marker).toList());
    }

    default Optional<Relation> relation(String alias) {
        return relations().stream()
                .filter(relation -> relation.alias().equalsIgnoreCase(alias))
                .findFirst();
    }

    /** The column that a name means, unless it is an alias or a part of a value. */
    default Optional<Field> resolve(List<String> reference) {
        if (reference.size() == 2) {
            return relation(reference.getFirst()).flatMap(relation -> relation.resolve(reference.subList(1, 2)));
        }
        return fields().stream()
                .filter(field -> reference.size() == 1 && field.name().equalsIgnoreCase(reference.getFirst()))
                .findFirst();
    }

    /** A table or subquery. The marker names its annotation, and no other relation shares it. */
    record Relation(String alias, Plan plan, List<String> columns, String marker) implements From {
        @Override
        public String sql() {
            return "(" + plan.sql() + ") AS " + Sql.name(alias) + "(" + Sql.names(columns) + ", " + marker + ")";
        }

        @Override
        public List<Relation> relations() {
            return List.of(this);
        }

        @Override
        public List<Field> fields() {
            return IntStream.range(0, columns.size())
                    .mapToObj(i -> Field.copy(
                            columns.get(i),
                            List.of(alias, columns.get(i)),
                            plan.fields().get(i).origins()))
                    .toList();
        }
    }

    enum Kind {
        INNER,
        LEFT,
        RIGHT,
        FULL,
        CROSS
    }

    /** Two sides and a condition, which starts with its ON or USING. */
    record Join(From left, Kind kind, From right, Clause condition, List<String> using) implements From {
        @Override
        public String sql() {
            return "(" + left.sql() + " " + kind + " JOIN " + right.sql() + " " + condition.sql() + ")";
        }

        @Override
        public List<Relation> relations() {
            return Stream.concat(left.relations().stream(), right.relations().stream())
                    .toList();
        }

        @Override
        public List<Field> fields() {
            return Stream.concat(
                            left.fields().stream().map(field -> isShared(field) ? shared(field) : field),
                            right.fields().stream().filter(field -> !isShared(field)))
                    .toList();
        }

        private boolean isShared(Field field) {
            return using.stream().anyMatch(field.name()::equalsIgnoreCase);
        }

        private Field shared(Field ofLeft) {
            List<String> name = List.of(ofLeft.name());
            Field ofRight = right.resolve(name).orElseThrow();
            Field copied = switch (kind) {
                case RIGHT -> ofRight;
                case FULL -> ofLeft.alsoFrom(ofRight);
                case INNER, LEFT, CROSS -> ofLeft;
            };
            return Field.copy(ofLeft.name(), name, copied.origins());
        }
    }
}
