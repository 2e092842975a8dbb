package dev.weir.client.wire;

import dev.weir.objects.WeirException;
import io.grpc.Metadata;
import io.grpc.Status;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;

/** What travels beside a message: the headers, and failures as statuses. */
public final class Envelope {
    public static final Metadata.Key<String> AUTHORIZATION = key("authorization");
    public static final Metadata.Key<String> PROJECT = key("weir-project");
    public static final Metadata.Key<String> LEADER = key("weir-leader");
    public static final String BEARER = "Bearer ";

    private Envelope() {}

    private static Metadata.Key<String> key(String name) {
        return Metadata.Key.of(name, Metadata.ASCII_STRING_MARSHALLER);
    }

    public static Status statusOf(WeirException failure) {
        Status status = switch (failure.problem()) {
            case INVALID -> Status.INVALID_ARGUMENT;
            case NOT_FOUND -> Status.NOT_FOUND;
            case CONFLICT -> Status.FAILED_PRECONDITION;
            case DAMAGED -> Status.DATA_LOSS;
            case DENIED -> Status.PERMISSION_DENIED;
            case UNAVAILABLE -> Status.UNAVAILABLE;
        };
        return status.withDescription(failure.getMessage());
    }

    public static RuntimeException failureOf(Status status, String server) {
        String said = Objects.toString(status.getDescription(), status.getCode().name());
        return switch (status.getCode()) {
            case INVALID_ARGUMENT -> WeirException.invalid(said);
            case RESOURCE_EXHAUSTED ->
                WeirException.invalid("the request or its answer is too large for " + server + ": " + said);
            case NOT_FOUND -> WeirException.notFound(said);
            case FAILED_PRECONDITION -> WeirException.conflict(said);
            case DATA_LOSS -> WeirException.damaged(said);
            case PERMISSION_DENIED, UNAUTHENTICATED -> WeirException.denied(said);
            case UNIMPLEMENTED ->
                WeirException.conflict(server + " is not a Weir metadata server, or is of an older version: " + said);
            case UNAVAILABLE, DEADLINE_EXCEEDED, CANCELLED ->
                status.getCause() == null
                        ? WeirException.unavailable(server + ": " + said)
                        : WeirException.unavailable("cannot reach " + server, status.getCause());
            default -> new UncheckedIOException(new IOException(server + ": " + said, status.getCause()));
        };
    }
}
