package dev.weir.client.remote;

import com.google.protobuf.Message;
import dev.weir.client.wire.Ledger;
import dev.weir.client.wire.Rpc;
import dev.weir.client.wire.Service;
import dev.weir.client.wire.Transfer;
import dev.weir.objects.WeirException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The way to one project: to whichever metadata server leads, and to any target that lives. Threads may share it. */
public final class Link implements AutoCloseable {
    private static final Duration USUAL_PATIENCE = Duration.ofSeconds(60);

    private final Address address;
    private final Connections connections;
    private final Retries retries;
    private final boolean expectsServers;
    private final Ledger ledger = Service.LEDGER.client(this::toLeader);
    private final AtomicInteger turn =
            new AtomicInteger(ThreadLocalRandom.current().nextInt(1 << 16));
    private volatile String leader;
    private volatile @Nullable List<String> targets;

    /** Unless it {@code expectsServers}, it gives up at once if none of them has ever been reached. */
    public Link(Address address, Credentials credentials, Duration patience, boolean expectsServers) {
        this.address = address;
        this.connections = new Connections(credentials);
        this.retries = new Retries(patience);
        this.expectsServers = expectsServers;
        this.leader = address.servers().getFirst();
    }

    static Link of(Address address, Map<String, String> environment) {
        String seconds = environment.getOrDefault("WEIR_PATIENCE", "");
        if (!seconds.matches("[0-9]{0,7}")) {
            throw WeirException.invalid("WEIR_PATIENCE is a number of seconds, not '" + seconds + "'");
        }
        return new Link(
                address,
                Credentials.of(address, environment),
                seconds.isEmpty() ? USUAL_PATIENCE : Duration.ofSeconds(Long.parseLong(seconds)),
                false);
    }

    public Ledger ledger() {
        return ledger;
    }

    public Transfer transfer() {
        return Service.TRANSFER.client(this::toTarget);
    }

    public Message toLeader(Rpc rpc, Message request, Consumer<Message> parts) {
        return retries.of(
                () -> toEachInTurn(rpc, request, parts), () -> !expectsServers && !connections.everConnected());
    }

    private Message toEachInTurn(Rpc rpc, Message request, Consumer<Message> parts) {
        Deque<String> untried = new ArrayDeque<>(address.servers());
        untried.addFirst(leader);
        Map<String, String> failures = new LinkedHashMap<>();
        while (!untried.isEmpty()) {
            String server = untried.remove();
            try {
                if (!failures.containsKey(server)) {
                    Message reply = connections.to(server, address.project()).send(rpc, request, parts);
                    leader = server;
                    return reply;
                }
            } catch (WeirException e) {
                if (e.problem() != WeirException.Problem.UNAVAILABLE) {
                    throw e;
                }
                failures.put(server, String.valueOf(e.getMessage()));
                connections.leaderHint().ifPresent(untried::addFirst);
            }
        }
        throw WeirException.unavailable(String.join("; ", failures.values())
                + (!connections.everConnected()
                        ? ". Check the address (not the HTTP port), that `weir serve` runs there, and WEIR_TLS_CA if it uses TLS"
                        : rpc.grpc().getFullMethodName().endsWith("/Submit")
                                ? ". The change may or may not have been made; `weir log` will tell"
                                : ""));
    }

    private Message toTarget(Rpc rpc, Message request, Consumer<Message> parts) {
        return retries.of(
                () -> {
                    List<String> live = targets;
                    if (live == null) {
                        live = ledger.targets();
                    }
                    targets = live;
                    try {
                        String target =
                                live.isEmpty() ? leader : live.get(Math.floorMod(turn.getAndIncrement(), live.size()));
                        return connections.to(target, address.project()).send(rpc, request, parts);
                    } catch (WeirException e) {
                        targets = null;
                        throw e;
                    }
                },
                () -> false);
    }

    @Override
    public void close() {
        connections.close();
    }
}
