package dev.weir.server.rpc;

import com.google.common.net.HostAndPort;
import dev.weir.client.wire.Parts;
import dev.weir.client.wire.Service;
import dev.weir.content.Workers;
import dev.weir.server.access.Visit;
import io.grpc.Server;
import io.grpc.ServerCredentials;
import io.grpc.ServerInterceptors;
import io.grpc.ServerServiceDefinition;
import io.grpc.ServiceDescriptor;
import io.grpc.health.v1.HealthCheckResponse.ServingStatus;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.protobuf.ProtoFileDescriptorSupplier;
import io.grpc.protobuf.services.HealthStatusManager;
import io.grpc.protobuf.services.ProtoReflectionServiceV1;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A gRPC port, and the services on it. */
public final class Endpoint implements AutoCloseable {
    private static final int SECONDS_TO_DRAIN = 10;
    private static final int WINDOW_BYTES = 4 << 20;

    private final NettyServerBuilder builder;
    private final HealthStatusManager health = new HealthStatusManager();
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> new Thread(task, "weir-call"));
    private final Calls calls;
    private @Nullable Server server;

    public Endpoint(HostAndPort listen, ServerCredentials credentials, Calls calls) {
        this.calls = calls;
        this.builder = NettyServerBuilder.forAddress(
                        new InetSocketAddress(listen.getHost(), listen.getPort()), credentials)
                .executor(threads)
                .flowControlWindow(WINDOW_BYTES)
                .maxInboundMessageSize(Parts.MOST_BYTES)
                .permitKeepAliveTime(5, TimeUnit.SECONDS)
                .keepAliveTime(1, TimeUnit.MINUTES)
                .addService(health.getHealthService())
                .addService(ServerInterceptors.intercept(ProtoReflectionServiceV1.newInstance(), calls.anyToken()));
    }

    /** {@code implementation} gives the object that answers a visit, for the subject of its request. */
    public <T> void serve(Service<T> service, BiFunction<Visit, List<Object>, T> implementation) {
        ServiceDescriptor.Builder descriptor = ServiceDescriptor.newBuilder(
                        service.descriptor().getFullName())
                .setSchemaDescriptor((ProtoFileDescriptorSupplier) service.descriptor()::getFile);
        service.rpcs().forEach(rpc -> descriptor.addMethod(rpc.grpc()));
        ServerServiceDefinition.Builder definition = ServerServiceDefinition.builder(descriptor.build());
        service.rpcs().forEach(rpc -> definition.addMethod(rpc.grpc(), calls.handler(rpc, implementation)));
        builder.addService(definition.build());
    }

    public <T> void serve(Service<T> service, Function<Visit, T> implementation) {
        serve(service, (visit, _) -> implementation.apply(visit));
    }

    /** Gives the port that it listens on. */
    public int start() throws IOException {
        server = builder.build().start();
        return server.getPort();
    }

    /** The health of the whole server, under the name "", says only that it runs. */
    public void setHealth(Service<?> service, boolean serving) {
        health.setStatus(
                service.descriptor().getFullName(), serving ? ServingStatus.SERVING : ServingStatus.NOT_SERVING);
    }

    /** Takes no more calls, and lets those under way end, but for those that wait for steps. */
    @Override
    public void close() {
        health.enterTerminalState();
        try {
            if (server != null) {
                server.shutdown();
                calls.interruptSteps();
                server.awaitTermination(SECONDS_TO_DRAIN, TimeUnit.SECONDS);
                server.shutdownNow();
            }
            threads.shutdown();
            threads.awaitTermination(SECONDS_TO_DRAIN, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            throw Workers.interrupted();
        }
    }
}
