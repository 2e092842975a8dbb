package dev.weir.benchmarks.wide;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A kind of project. Each also has {@code one.csv}, in two versions, and {@code result.csv}, which a step makes of it.
 *
 * @param word chooses it on the command line
 * @param filling is not timed
 */
record Shape(String word, String title, long small, long large, Consumer<Project> filling, List<Operation> operations) {
    private static final String SMALL_PART = """
            printf 'id,x\\n1,10\\n2,20\\n' > one.csv; echo note > note.txt
            cat > small.weir.yaml <<'END'
            steps: {copy: {run: cp one.csv result.csv, inputs: [one.csv], outputs: [result.csv], rows: {one.csv: {key: id}}}}
            END
            weir sync; echo 3,30 >> one.csv; weir sync; weir put note.txt""";

    static Shape of(String word, String title, long size, Consumer<Project> filling, Stream<Operation> operations) {
        return new Shape(word, title, size / 10, size, filling, operations.toList());
    }

    void fill(Project project) {
        project.sh(SMALL_PART);
        filling.accept(project);
    }
}
