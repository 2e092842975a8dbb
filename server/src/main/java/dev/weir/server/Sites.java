package dev.weir.server;

import dev.weir.client.ProjectLayout;
import dev.weir.client.remote.Address;
import dev.weir.client.remote.Credentials;
import dev.weir.engine.execution.Confinement;
import dev.weir.engine.execution.Machine;
import dev.weir.engine.execution.Site;
import dev.weir.osd.FolderBlobStore;
import dev.weir.server.access.ServerKey;
import dev.weir.server.slurm.JobBoard;
import dev.weir.server.slurm.Slurm;
import dev.weir.server.slurm.SlurmSite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Where a server's steps run, and what they may see there. */
final class Sites {
    /** Through Slurm's credential daemon or the account's systemd, a step could start a process that is not confined. */
    private static final List<Path> WAYS_OUT = List.of(Path.of("/run/munge"), Path.of("/run/user"));

    private final Options options;
    private final ServerKey key;
    private final Confinement confinement;
    private final Optional<Slurm> slurm;

    Sites(Options options, ServerKey key) {
        this.options = options;
        this.key = key;
        this.slurm = options.sbatchOptions().map(sbatch -> new Slurm(options.clientEnvironment(), sbatch));
        slurm.ifPresent(Slurm::check);
        boolean confines = options.part() != Options.Part.TARGET
                && !options.consents().contains(Options.Consent.TRUST_STEPS)
                && Confinement.isPossible();
        this.confinement = confines ? new Confinement(secrets()) : Confinement.NONE;
    }

    private List<Path> secrets() {
        List<Path> paths = new ArrayList<>(options.hidden());
        Path ownersTokens = Credentials.ownersTokens(options.environment());
        paths.addAll(List.of(
                options.data(), ownersTokens, ownersTokens.resolveSibling("weir"), ownersTokens.resolve("../../.aws")));
        paths.addAll(WAYS_OUT);
        options.tls().ifPresent(tls -> paths.add(tls.key()));
        if (!options.blobs().isEmpty() && !ProjectLayout.isAddress(options.blobs())) {
            paths.add(Path.of(options.blobs()));
        }
        return paths.stream().map(path -> path.toAbsolutePath().normalize()).toList();
    }

    /** Whether one project's steps may be defined by someone who must not reach the others. */
    boolean areTrusted() {
        return !confinement.isNone()
                || options.part() == Options.Part.TARGET
                || options.consents().contains(Options.Consent.TRUST_STEPS);
    }

    Site of(String project, JobBoard board, Supplier<List<String>> servers) {
        Machine machine = new Machine(() -> variablesOf(project), confinement, Optional.of(variablesFile(project)));
        return slurm.<Site>map(
                        queue -> new SlurmSite(queue, machine, board, key, () -> new Address(servers.get(), project)))
                .orElse(machine);
    }

    /** Of the server's own environment, only what says where software is. */
    private Map<String, String> variablesOf(String project) {
        Map<String, String> variables = Machine.ambientPartOf(options.environment());
        new FolderBlobStore(options.data())
                .text(variablesFile(project)).stream()
                        .flatMap(String::lines)
                        .map(line -> line.strip().split("=", 2))
                        .filter(pair -> pair.length == 2 && !pair[0].startsWith("#"))
                        .forEach(pair -> variables.put(pair[0].strip(), pair[1].strip()));
        return variables;
    }

    private static String variablesFile(String project) {
        return "variables/" + project + ".env";
    }
}
