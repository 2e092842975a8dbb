package dev.weir.folder;

import dev.weir.content.LocalFile;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Declarations;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Report;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Steps run on what is stored. A user who has edited a script and put only its data must hear which of the two ran. */
final class Unstored {
    private Unstored() {}

    /** A notice, if a workflow file or something that the reported steps read has changed here. */
    static Optional<String> behind(Workspace workspace, Report report) {
        Set<String> steps = new HashSet<>();
        report.jobs().forEach(job -> steps.add(job.job().step()));
        Declarations declarations = workspace.weir().declarations(Proposal.NONE);
        Set<Name> read = Workflows.onDisk(workspace.root());
        for (Declarations.Source source : declarations.sources()) {
            if (!source.made()
                    && source.pattern().isLiteral()
                    && steps.contains(source.step().name())) {
                read.add(source.pattern().base());
            }
        }
        Survey survey = new Survey(
                workspace, workspace.weir().latest(), new Tracking(workspace.root(), read, declarations), read);
        for (Comparison file : survey.judge(LocalFile.NOWHERE, Progress.NONE)) {
            if (file.verdict() == Verdict.STORE) {
                return Optional.of(file.name()
                        + " has changes that are not stored, and were not used. `weir sync` takes them in.");
            }
        }
        return Optional.empty();
    }
}
