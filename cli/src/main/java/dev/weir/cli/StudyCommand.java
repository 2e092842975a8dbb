package dev.weir.cli;

import dev.weir.cli.output.StudyView;
import dev.weir.client.Weir;
import dev.weir.folder.ProjectFolder;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Request;
import dev.weir.objects.propagation.Study;
import dev.weir.objects.propagation.StudyReport;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** What {@code calibrate} and {@code sensitivity} share. */
abstract class StudyCommand extends Command {
    private final Supplier<Optional<String>> step =
            syntax.optionalOperand("STEP", "Only the entry of decide that has this step.");
    private final UnaryOperator<Request> parallelism = parallelism();
    private final BooleanSupplier json = json();

    StudyCommand(String... examples) {
        super(examples);
    }

    final Study study(int budget, List<String> frozen, List<String> summed) {
        return new Study(
                step.get().orElse(null),
                budget,
                parallelism.apply(Request.everything()).parallelism(),
                frozen,
                summed);
    }

    abstract StudyReport conduct(Weir weir, Progress progress);

    @Override
    final int run(Session session) {
        session.folder().ifPresent(ProjectFolder::requireWorkflowsStored);
        StudyReport report = conduct(session.weir(), session.progress());
        session.progress().close();
        if (json.getAsBoolean()) {
            session.console().json(StudyView.fields(report));
        } else {
            new StudyView(session.console()).print(report);
        }
        return report.failures().isEmpty() ? Exit.DONE : Exit.FAILED;
    }
}
