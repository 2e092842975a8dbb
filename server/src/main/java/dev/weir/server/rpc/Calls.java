package dev.weir.server.rpc;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.protobuf.Message;
import dev.weir.client.wire.Envelope;
import dev.weir.client.wire.Parts;
import dev.weir.client.wire.Rpc;
import dev.weir.objects.WeirException;
import dev.weir.protocol.StoreProto;
import dev.weir.server.access.Door;
import dev.weir.server.access.Principal;
import dev.weir.server.access.Visit;
import io.grpc.Grpc;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.Status;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedChannelException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** Takes each call from its headers to its status. */
public final class Calls {
    private static final long MOST_REQUEST_BYTES = 256 << 20;
    private static final int LARGE_BYTES = 256 << 10;
    private static final int SECONDS_FOR_ROOM = 30;

    /** Large requests are let in as far as the heap allows. The others wait unread, which holds their senders back. */
    private final Semaphore room =
            new Semaphore((int) Math.max(2, Runtime.getRuntime().maxMemory() / (128 << 20)), true);

    private final Set<Thread> awaitingSteps = new HashSet<>();
    private final Door door;
    private final Meters meters;
    private final Log log;
    private volatile Supplier<Optional<String>> leader = Optional::empty;

    public Calls(Door door, Meters meters, Log log) {
        this.door = door;
        this.meters = meters;
        this.log = log;
    }

    /** Says whom to point callers to when this server is unavailable. */
    public void pointTo(Supplier<Optional<String>> otherLeader) {
        leader = otherLeader;
    }

    /** Ends the calls that wait for steps. Their callers try again at the next leader. */
    public void interruptSteps() {
        synchronized (awaitingSteps) {
            awaitingSteps.forEach(Thread::interrupt);
        }
    }

    ServerInterceptor anyToken() {
        return new ServerInterceptor() {
            @Override
            public <Q, A> ServerCall.Listener<Q> interceptCall(
                    ServerCall<Q, A> call, Metadata headers, ServerCallHandler<Q, A> next) {
                return identified(call, headers, _ -> next.startCall(call, headers));
            }
        };
    }

    ServerCallHandler<Message, Message> handler(Rpc rpc, BiFunction<Visit, List<Object>, ?> implementation) {
        StoreProto.Access access = rpc.access();
        String deed = "call " + rpc.grpc().getBareMethodName();
        return (call, headers) -> identified(call, headers, principal -> {
            Visit visit = door.admit(principal, Objects.toString(headers.get(Envelope.PROJECT), ""), access, deed);
            call.request(1);
            return new Exchange(rpc, call, subject -> implementation.apply(visit, subject));
        });
    }

    /** Nothing of a request is read before its token has passed. */
    private <Q> ServerCall.Listener<Q> identified(
            ServerCall<Q, ?> call, Metadata headers, Function<Principal, ServerCall.Listener<Q>> next) {
        long started = System.nanoTime();
        String header = Objects.toString(headers.get(Envelope.AUTHORIZATION), "");
        String token = header.substring(header.indexOf(' ') + 1);
        try {
            Optional<Principal> principal = door.identify(token);
            if (principal.isPresent()) {
                return next.apply(principal.get());
            }
            end(
                    call,
                    Status.UNAUTHENTICATED.withDescription(
                            token.isEmpty()
                                    ? "this server needs a token; set WEIR_TOKEN to one from `weir token create`"
                                    : "the token in WEIR_TOKEN is wrong, or has been revoked"),
                    started);
        } catch (RuntimeException e) {
            end(call, statusOf(e), started);
        }
        return new ServerCall.Listener<>() {};
    }

    private Status statusOf(Throwable failure) {
        if (failure instanceof WeirException known) {
            return Envelope.statusOf(known);
        }
        Throwable cause = failure instanceof UncheckedIOException io ? requireNonNull(io.getCause()) : failure;
        if (cause instanceof InterruptedIOException || cause instanceof ClosedChannelException) {
            return Status.UNAVAILABLE.withDescription("it is stopping, or no longer leads");
        }
        log.warn("call-failed", failure);
        return Status.INTERNAL.withDescription(
                cause instanceof IOException ? cause.getMessage() : "this is a fault in Weir: " + cause);
    }

    private void end(ServerCall<?, ?> call, Status status, long started) {
        String method = call.getMethodDescriptor().getFullMethodName();
        Metadata trailers = new Metadata();
        if (status.getCode() == Status.Code.UNAVAILABLE) {
            leader.get().ifPresent(address -> trailers.put(Envelope.LEADER, address));
        } else if (status.getCode() == Status.Code.UNAUTHENTICATED
                || status.getCode() == Status.Code.PERMISSION_DENIED) {
            log.info(
                    "refused",
                    "method",
                    method,
                    "from",
                    String.valueOf(call.getAttributes().get(Grpc.TRANSPORT_ATTR_REMOTE_ADDR)),
                    "reason",
                    String.valueOf(status.getDescription()));
        }
        call.close(status, trailers);
        meters.call(method, status.getCode(), System.nanoTime() - started);
    }

    /** Gathers a request's parts, and answers it. Work that has begun is finished even if the caller leaves. */
    private final class Exchange extends ServerCall.Listener<Message> {
        private final long started = System.nanoTime();
        private final List<Message> parts = new ArrayList<>();
        private final Rpc rpc;
        private final ServerCall<Message, Message> call;
        private final Function<List<Object>, ?> implementation;
        private long bytes;
        private boolean hasRoom;
        private boolean replying;
        private boolean ended;

        Exchange(Rpc rpc, ServerCall<Message, Message> call, Function<List<Object>, ?> implementation) {
            this.rpc = rpc;
            this.call = call;
            this.implementation = implementation;
        }

        @Override
        public void onMessage(Message part) {
            parts.add(part);
            bytes += part.getSerializedSize();
            hasRoom = hasRoom
                    || (bytes > LARGE_BYTES
                            && Uninterruptibles.tryAcquireUninterruptibly(room, SECONDS_FOR_ROOM, TimeUnit.SECONDS));
            if (bytes > MOST_REQUEST_BYTES) {
                finish(Status.INVALID_ARGUMENT.withDescription(
                        "a request may have 256 MiB besides its content; store fewer files at a time"));
            } else if (bytes > LARGE_BYTES && !hasRoom) {
                finish(Status.UNAVAILABLE.withDescription("it is busy with other uploads"));
            } else {
                call.request(1);
            }
        }

        @Override
        public void onHalfClose() {
            if (ended) {
                return;
            }
            try {
                if (parts.isEmpty()) {
                    throw WeirException.invalid("the call has no request");
                }
                Message reply = answer(Parts.merge(parts));
                (rpc.grpc().getType().serverSendsOneMessage() ? List.of(reply) : Parts.of(reply)).forEach(this::send);
                finish(Status.OK);
            } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
                finish(statusOf(e));
            }
        }

        private Message answer(Message request) {
            if (!rpc.runsSteps()) {
                return rpc.answer(request, implementation, this::send);
            }
            release();
            synchronized (awaitingSteps) {
                awaitingSteps.add(Thread.currentThread());
            }
            try {
                return rpc.answer(request, implementation, this::send);
            } finally {
                synchronized (awaitingSteps) {
                    awaitingSteps.remove(Thread.currentThread());
                    // The thread goes back to the pool, and must not take a late interrupt along.
                    Thread.interrupted();
                }
            }
        }

        private void send(Message part) {
            if (!replying) {
                replying = true;
                call.sendHeaders(new Metadata());
            }
            call.sendMessage(part);
        }

        private void finish(Status status) {
            release();
            ended = true;
            end(call, status, started);
        }

        private void release() {
            parts.clear();
            if (hasRoom) {
                hasRoom = false;
                room.release();
            }
        }

        @Override
        public void onCancel() {
            release();
        }
    }
}
