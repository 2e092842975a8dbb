package dev.weir.server.slurm;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.net.HostAndPort;
import dev.weir.client.Settings;
import dev.weir.client.remote.Address;
import dev.weir.client.wire.Service;
import dev.weir.engine.definition.Resources;
import dev.weir.engine.execution.Executor;
import dev.weir.engine.execution.ExecutorContract;
import dev.weir.engine.execution.Machine;
import dev.weir.engine.execution.Task;
import dev.weir.objects.Name;
import dev.weir.osd.FolderBlobStore;
import dev.weir.osd.Upload;
import dev.weir.server.Lab;
import dev.weir.server.RealProgram;
import dev.weir.server.access.Door;
import dev.weir.server.access.Principal;
import dev.weir.server.access.ServerKey;
import dev.weir.server.access.TokenBook;
import dev.weir.server.projects.FolderShelf;
import dev.weir.server.projects.LedgerDesk;
import dev.weir.server.projects.Projects;
import dev.weir.server.projects.Shelf;
import dev.weir.server.rpc.Calls;
import dev.weir.server.rpc.Endpoint;
import dev.weir.server.rpc.Log;
import dev.weir.server.rpc.Meters;
import dev.weir.server.storage.Loading;
import io.grpc.InsecureServerCredentials;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Real jobs on a real Slurm, which reach the contract's content through a server's own parts. */
@EnabledIfSystemProperty(named = "weir.servers", matches = ".+")
class SlurmExecutorTest extends ExecutorContract {
    private static RealProgram slurm;

    private Projects projects;
    private Endpoint endpoint;
    private SlurmSite site;
    private Upload upload;
    private int port;

    @TempDir
    Path data;

    @BeforeAll
    static void startSlurm(@TempDir Path folder) throws Exception {
        slurm = new RealProgram(folder, "slurm");
    }

    @AfterAll
    static void stopSlurm() throws Exception {
        slurm.close();
    }

    @Override
    protected Executor open(Upload upload, Map<String, String> environment) {
        this.upload = upload;
        try {
            serve(environment);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return site.executor(upload);
    }

    private void serve(Map<String, String> environment) throws IOException {
        ServerKey key = new ServerKey(Lab.KEY);
        Slurm queue = new Slurm(slurm.variables(), List.of("--comment=from-the-server"));
        Log log = new Log(_ -> {});
        Meters meters = new Meters();
        Shelf shelf = new FolderShelf(data, Settings.of(Map.of()));
        shelf.create("p");
        projects = new Projects(
                shelf,
                (name, board) -> {
                    site = new SlurmSite(
                            queue,
                            new Machine(environment),
                            board,
                            key,
                            () -> new Address(List.of("127.0.0.1:" + port), name));
                    return site;
                },
                meters,
                log);
        projects.setLeading(true);
        JobBoard board = projects.get("p").board();
        endpoint = new Endpoint(
                HostAndPort.fromParts("127.0.0.1", 0),
                InsecureServerCredentials.create(),
                new Calls(new Door(key, "", new TokenBook(new FolderBlobStore(data)), true), meters, log));
        endpoint.serve(Service.LEDGER, visit -> new LedgerDesk(projects, visit));
        endpoint.serve(Service.TRANSFER, _ -> new Loading(targets.packs()));
        endpoint.serve(Jobs.SERVICE, visit -> board.find(((Principal.Job) visit.principal()).task()));
        port = endpoint.start();
    }

    @AfterEach
    void stopServer() {
        endpoint.close();
        projects.close();
    }

    private static Task task(Resources resources) {
        return new Task(UUID.randomUUID(), "true", Name.ROOT, Map.of(), Map.of(), Map.of(), List.of(), resources);
    }

    @Test
    void aStepsResourcesAndTheServersOptionsReachSlurm() throws Exception {
        Task task = task(new Resources(2, 100 << 20, Duration.ofMinutes(5)));
        try (Executor executor = site.executor(upload)) {
            executor.submit(task);
            ProcessBuilder squeue = new ProcessBuilder(
                    "squeue",
                    "--noheader",
                    "--states=all",
                    "--format=%c %m %l %k",
                    "--name=" + site.jobName(task, site.address().get()));
            squeue.environment().putAll(slurm.variables());
            assertThat(squeue.start().getInputStream()).hasContent("2 500M 15:00 from-the-server");
            assertThat(executor.awaitOne().execution().failure()).isEmpty();
        }
    }

    @Test
    void aJobThatNoNodeCanHoldFailsWithSlurmsWords() {
        try (Executor executor = site.executor(upload)) {
            executor.submit(task(new Resources(1, 1L << 50, null)));
            assertThat(executor.awaitOne().execution().failure()).contains("Slurm turned it down", "Memory");
        }
    }
}
