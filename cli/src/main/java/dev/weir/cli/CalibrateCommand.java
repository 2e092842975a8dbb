package dev.weir.cli;

import dev.weir.client.Weir;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.StudyReport;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

final class CalibrateCommand extends StudyCommand {
    private static final int DEFAULT_BUDGET = 12;

    private final Supplier<Optional<Integer>> budget = syntax.count(
            "--budget",
            1,
            "The number of trial runs, those made before included. The default is " + DEFAULT_BUDGET + ".");

    CalibrateCommand() {
        super("weir calibrate --budget 20");
    }

    @Override
    StudyReport conduct(Weir weir, Progress progress) {
        return weir.calibrate(study(budget.get().orElse(DEFAULT_BUDGET), List.of(), List.of()), progress);
    }
}
