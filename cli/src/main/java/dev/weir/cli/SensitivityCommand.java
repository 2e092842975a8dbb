package dev.weir.cli;

import dev.weir.client.Weir;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.StudyReport;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

final class SensitivityCommand extends StudyCommand {
    private final Supplier<Optional<Integer>> budget = syntax.count(
            "--budget",
            1,
            "Spend at most N trial runs on global indices. Without it, nothing runs, and the runs on record are used.");
    private final Supplier<List<String>> frozen =
            syntax.options("--freeze", "FACTOR", "1", "Also give the indices with this factor fixed.");
    private final Supplier<List<String>> summed =
            syntax.options("--add", "METRIC", "2", "Also give the indices of the sum of two metrics.");

    SensitivityCommand() {
        super("weir sensitivity", "weir sensitivity --budget 512 --freeze horizon");
    }

    @Override
    StudyReport conduct(Weir weir, Progress progress) {
        return weir.sensitivity(study(budget.get().orElse(0), frozen.get(), summed.get()), progress);
    }
}
