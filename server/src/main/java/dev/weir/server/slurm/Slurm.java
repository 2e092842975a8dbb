package dev.weir.server.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.content.Workers;
import dev.weir.engine.definition.Resources;
import dev.weir.engine.execution.Launches;
import dev.weir.objects.WeirException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.regex.Pattern;

/**
 * Slurm's own commands.
 *
 * @param options for every {@code sbatch}, such as the partition and the account
 */
public record Slurm(Map<String, String> environment, List<String> options) {
    /** Beyond a step's own limits, which the job enforces, for the JVM and for moving content. */
    private static final int SPARE_MINUTES = 10;

    private static final int SPARE_MEBIBYTES = 400;
    private static final Pattern ENDED =
            Pattern.compile("BOOT_FAIL|CANCELLED|COMPLETED|DEADLINE|FAILED|NODE_FAIL|OUT_OF_MEMORY|PREEMPTED|TIMEOUT");

    record Entry(String id, String name, String state) {
        boolean hasEnded() {
            return ENDED.matcher(state).matches();
        }
    }

    /** Refuses a machine on which Slurm cannot be used. */
    public void check() {
        queue();
    }

    /** Gives the job's id. A job that Slurm turns down is {@link WeirException.Problem#INVALID}. */
    String submit(String name, Resources resources, String script) {
        List<String> words = new ArrayList<>(List.of("sbatch", "--output=/dev/null", "--chdir=/"));
        words.addAll(options);
        words.addAll(List.of(
                "--parsable",
                "--no-requeue",
                // NONE would run the account's login scripts, which a step can write. Little is left to export.
                "--export=ALL",
                "--ntasks=1",
                "--job-name=" + name,
                "--cpus-per-task=" + resources.cpus()));
        if (resources.memory() > 0) {
            words.add("--mem=" + ((resources.memory() >> 20) + SPARE_MEBIBYTES) + "M");
        }
        if (resources.time() != null) {
            words.add("--time=" + (resources.time().toMinutes() + SPARE_MINUTES));
        }
        return run(words, script).strip().split(";", -1)[0];
    }

    /** This account's jobs, with those that have ended in the last few minutes. */
    List<Entry> queue() {
        return run(List.of("squeue", "--me", "--noheader", "--states=all", "--format=%i|%T|%j"), "")
                .lines()
                .map(line -> line.split("\\|", 3))
                .filter(fields -> fields.length == 3)
                .map(fields -> new Entry(fields[0], fields[2], fields[1]))
                .toList();
    }

    void cancel(String id) {
        run(List.of("scancel", id), "");
    }

    private String run(List<String> words, String input) {
        ProcessBuilder builder = new ProcessBuilder(words);
        builder.environment().clear();
        builder.environment().putAll(environment);
        builder.environment()
                .keySet()
                .removeIf(variable -> !variable.matches("PATH|HOME|LD_LIBRARY_PATH|SLURM_CONF(_SERVER)?"));
        try {
            Process process = Launches.start(builder);
            Future<byte[]> complaints = Workers.start(process.getErrorStream()::readAllBytes);
            try (OutputStream script = process.getOutputStream()) {
                script.write(input.getBytes(UTF_8));
            } catch (IOException leftEarly) {
                // Its status and its complaints say why.
            }
            String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.waitFor() == 0) {
                return printed;
            }
            String said = new String(Workers.await(complaints), UTF_8).strip().replace('\n', ' ');
            boolean passing = said.matches("(?i).*(unable to contact|timed out|temporarily|MaxSubmit).*")
                    || !words.getFirst().equals("sbatch");
            throw passing ? WeirException.unavailable("Slurm does not answer: " + said) : WeirException.invalid(said);
        } catch (IOException e) {
            throw WeirException.unavailable("cannot run " + words.getFirst(), e);
        } catch (InterruptedException _) {
            throw Workers.interrupted();
        }
    }

    @Override
    public String toString() {
        return "Slurm";
    }
}
