package dev.weir.client.remote;

import com.google.common.net.HostAndPort;
import com.google.protobuf.Message;
import dev.weir.client.wire.Envelope;
import dev.weir.client.wire.Parts;
import dev.weir.client.wire.Rpc;
import dev.weir.client.wire.Transport;
import dev.weir.content.Workers;
import dev.weir.objects.WeirException;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientInterceptors;
import io.grpc.ConnectivityState;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor.MethodType;
import io.grpc.Status;
import io.grpc.StatusException;
import io.grpc.okhttp.OkHttpChannelBuilder;
import io.grpc.stub.BlockingClientCall;
import io.grpc.stub.ClientCalls;
import io.grpc.stub.MetadataUtils;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A channel to each server, and single attempts at calls over them. Threads may share it. */
public final class Connections implements AutoCloseable {
    private static final Duration TO_CONNECT = Duration.ofSeconds(3);

    /** Long enough to hash a terabyte that has just been sent. Pings notice a server that is gone far sooner. */
    private static final Duration DEADLINE = Duration.ofHours(2);

    private static final int PING_SECONDS = 10;
    private static final int PONG_SECONDS = 10;
    private static final int WINDOW_BYTES = 8 << 20;

    private final Map<String, ManagedChannel> channels = new ConcurrentHashMap<>();
    private final Credentials credentials;
    private volatile @Nullable String leaderHint;
    private volatile boolean everConnected;
    private volatile boolean closed;

    public Connections(Credentials credentials) {
        this.credentials = credentials;
    }

    public Transport to(String server, String project) {
        Metadata headers = new Metadata();
        headers.put(Envelope.PROJECT, project);
        if (!credentials.token().isEmpty()) {
            headers.put(Envelope.AUTHORIZATION, Envelope.BEARER + credentials.token());
        }
        return (rpc, request, parts) -> {
            try {
                Channel channel = ClientInterceptors.intercept(
                        connected(server), MetadataUtils.newAttachHeadersInterceptor(headers));
                return receive(send(channel, rpc, request), parts);
            } catch (StatusException e) {
                leaderHint = e.getTrailers() == null ? null : e.getTrailers().get(Envelope.LEADER);
                if (!everConnected
                        && e.getStatus().getCode() == Status.Code.UNAVAILABLE
                        && e.getStatus().getCause() == null) {
                    throw WeirException.unavailable("cannot reach " + server + ": it closed the connection");
                }
                throw Envelope.failureOf(e.getStatus(), server);
            } catch (InterruptedException _) {
                throw Workers.interrupted();
            }
        };
    }

    /** A request of one part goes out with its headers in one write, whatever the call's type. */
    private static BlockingClientCall<?, Message> send(Channel channel, Rpc rpc, Message request)
            throws StatusException, InterruptedException {
        CallOptions options = rpc.runsSteps() ? CallOptions.DEFAULT : CallOptions.DEFAULT.withDeadlineAfter(DEADLINE);
        List<Message> parts = rpc.grpc().getType().clientSendsOneMessage() ? List.of(request) : Parts.of(request);
        if (parts.size() == 1) {
            return ClientCalls.blockingV2ServerStreamingCall(
                    channel,
                    rpc.grpc().toBuilder().setType(MethodType.SERVER_STREAMING).build(),
                    options,
                    request);
        }
        BlockingClientCall<Message, Message> call = ClientCalls.blockingBidiStreamingCall(channel, rpc.grpc(), options);
        for (Message part : parts) {
            // Waits until the server is ready for more.
            if (!call.write(part)) {
                return call;
            }
        }
        call.halfClose();
        return call;
    }

    private static Message receive(BlockingClientCall<?, Message> call, Consumer<Message> listener)
            throws StatusException, InterruptedException {
        List<Message> parts = new ArrayList<>();
        try {
            for (Message part = call.read(); part != null; part = call.read()) {
                listener.accept(part);
                parts.add(part);
            }
        } catch (InterruptedException | RuntimeException e) {
            call.cancel("the caller has left", e);
            throw e;
        }
        return Parts.merge(parts);
    }

    /** A process that is paused still accepts connections, so the wait for its first word is short. */
    private ManagedChannel connected(String server) throws InterruptedException {
        if (closed) {
            throw new IllegalStateException("the store has been closed");
        }
        ManagedChannel channel = channels.computeIfAbsent(server, this::open);
        long deadline = System.nanoTime() + TO_CONNECT.toNanos();
        for (ConnectivityState state = channel.getState(true);
                state != ConnectivityState.READY;
                state = channel.getState(true)) {
            if (state == ConnectivityState.TRANSIENT_FAILURE || state == ConnectivityState.SHUTDOWN) {
                // The call fails with the cause, and the next finds out afresh.
                channel.resetConnectBackoff();
                return channel;
            }
            CountDownLatch changed = new CountDownLatch(1);
            channel.notifyWhenStateChanged(state, changed::countDown);
            if (!changed.await(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                everConnected = true;
                throw WeirException.unavailable("cannot reach " + server + ": it does not answer");
            }
        }
        everConnected = true;
        return channel;
    }

    private ManagedChannel open(String server) {
        HostAndPort address = Address.server(server);
        return OkHttpChannelBuilder.forAddress(
                        address.getHost(), address.getPort(), credentials.forHost(address.getHost()))
                .proxyDetector(_ -> null)
                .disableServiceConfigLookUp()
                .disableRetry()
                .keepAliveTime(PING_SECONDS, TimeUnit.SECONDS)
                .keepAliveTimeout(PONG_SECONDS, TimeUnit.SECONDS)
                .flowControlWindow(WINDOW_BYTES)
                .maxInboundMessageSize(Parts.MOST_BYTES)
                .build();
    }

    /** Whom the last server that refused a call took for the leader. */
    Optional<String> leaderHint() {
        return Optional.ofNullable(leaderHint);
    }

    /** Whether any server has shown a sign of life. */
    boolean everConnected() {
        return everConnected;
    }

    @Override
    public void close() {
        closed = true;
        channels.values().forEach(ManagedChannel::shutdownNow);
    }
}
