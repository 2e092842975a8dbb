package dev.weir.server.slurm;

import dev.weir.client.remote.Address;
import dev.weir.engine.execution.Executor;
import dev.weir.engine.execution.Host;
import dev.weir.engine.execution.Machine;
import dev.weir.engine.execution.Site;
import dev.weir.engine.execution.Task;
import dev.weir.objects.ShellWords;
import dev.weir.osd.Upload;
import dev.weir.server.access.ServerKey;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A Slurm cluster, as the site of one project's steps.
 *
 * @param machine what a job makes of the node that it lands on
 * @param address where a job finds the project
 */
public record SlurmSite(Slurm slurm, Machine machine, JobBoard board, ServerKey key, Supplier<Address> address)
        implements Site {
    /** Slurm decides what runs. This only keeps one request from flooding its queue. */
    private static final int MOST_PROCESSORS = 256;

    @Override
    public Map<String, String> environment() {
        return machine.environment();
    }

    @Override
    public Executor executor(Upload upload) {
        return new SlurmExecutor(this, upload);
    }

    @Override
    public int processors(int asked) {
        return asked == 0 ? MOST_PROCESSORS : asked;
    }

    @Override
    public long memory() {
        return Long.MAX_VALUE;
    }

    @Override
    public Optional<String> variablesFile() {
        return machine.variablesFile();
    }

    @Override
    public boolean isQueue() {
        return true;
    }

    Jobs.Assignment assign(Task task) {
        Map<String, String> ambient = Machine.ambientPartOf(environment());
        return new Jobs.Assignment(
                task,
                ambient,
                machine.confinement().hidden().stream().map(Path::toString).toList());
    }

    /** The same at every leader, and different for another project or cluster on the same account. */
    String jobName(Task task, Address project) {
        return "weir-" + project.project() + "-"
                + key.derive(project.project() + task.id()).substring(0, 20);
    }

    /** The ticket goes through a pipe, since a command line and an environment can be read by others. */
    String script(Task task, Address project) {
        List<String> command = List.of(
                Host.java(),
                "-Xmx320m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                BatchJob.class.getName(),
                project.toString(),
                slurm.environment().getOrDefault("WEIR_TLS_CA", ""));
        return "#!/bin/sh\nexport LC_ALL=C.UTF-8\nprintf %s " + key.ticket(project.project(), task.id()) + " | "
                + ShellWords.line(command)
                + "\n";
    }
}
