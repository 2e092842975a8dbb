package dev.weir.server.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.client.remote.Address;
import dev.weir.client.remote.Credentials;
import dev.weir.client.remote.Link;
import dev.weir.client.remote.Outbox;
import dev.weir.client.remote.RemotePieces;
import dev.weir.content.PieceSink;
import dev.weir.content.PieceSource;
import dev.weir.engine.execution.Confinement;
import dev.weir.engine.execution.Executor;
import dev.weir.engine.execution.Machine;
import dev.weir.engine.execution.TaskResult;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** What Slurm runs: it fetches one task, runs it here, and reports to whichever server leads by then. */
public final class BatchJob {
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private BatchJob() {}

    /** Takes the project's address and the file of certificates to trust, and its ticket on standard input. */
    public static void main(String[] arguments) throws IOException {
        Credentials ticket = new Credentials(new String(System.in.readAllBytes(), UTF_8), arguments[1]);
        try (Link link = new Link(Address.parse(arguments[0]), ticket, PATIENCE, true)) {
            Jobs leader = Jobs.SERVICE.client(link::toLeader);
            Outbox outbox = new Outbox(link.ledger()::locate, link.transfer());
            TaskResult result = run(leader.fetch(), new RemotePieces(link.ledger()::locate, link.transfer()), outbox);
            outbox.deliver(content -> {
                leader.report(result.execution(), result.outputs(), content);
                return content;
            });
        }
    }

    private static TaskResult run(Jobs.Assignment assignment, PieceSource inputs, PieceSink outputs) {
        Machine node = new Machine(
                assignment::environment,
                new Confinement(assignment.hidden().stream().map(Path::of).toList()),
                Optional.empty());
        try (Executor executor = node.executor(inputs, outputs)) {
            executor.submit(assignment.task());
            return executor.awaitOne();
        }
    }
}
