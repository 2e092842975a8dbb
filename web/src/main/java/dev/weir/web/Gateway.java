package dev.weir.web;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.weir.client.Weir;
import dev.weir.objects.WeirException;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.KeyManagerFactory;

/**
 * A server's HTTP port: each project's pages and API under {@code /projects/NAME/}, and {@code /metrics}. It is a client
 * of the server with each visitor's own token, so it can do nothing that they could not.
 */
public final class Gateway implements AutoCloseable {
    private static final Pattern PROJECT = Pattern.compile("(/projects/([^/]+))(/.*)?");

    private record Seat(Project project, Routes routes) {}

    private final Listener listener = new Listener();
    private final BiFunction<String, String, Weir> stores;
    private final UnaryOperator<String> metrics;
    private final Cache<List<String>, Seat> seats = CacheBuilder.newBuilder()
            .expireAfterAccess(Duration.ofHours(12))
            .<List<String>, Seat>removalListener(left -> leave(requireNonNull(left.getValue())))
            .build();
    private final int port;

    /**
     * Starts to listen.
     *
     * @param stores opens a project with a token
     * @param metrics gives the server's metrics for a token
     */
    public Gateway(
            String host,
            int port,
            Optional<KeyManagerFactory> tls,
            BiFunction<String, String, Weir> stores,
            UnaryOperator<String> metrics) {
        this.stores = stores;
        this.metrics = metrics;
        this.port = listener.start(host, port, tls, this::answer);
    }

    public int port() {
        return port;
    }

    private void answer(Context request) throws Exception {
        String token = listener.guard.tokenOf(request);
        Matcher path = PROJECT.matcher(request.path());
        if (request.path().equals("/metrics")) {
            request.contentType("text/plain; version=0.0.4; charset=utf-8").result(metrics.apply(token));
        } else if (!path.matches()) {
            throw WeirException.notFound("a project's pages are under /projects/NAME/");
        } else if (path.group(3) == null) {
            request.redirect(path.group(2) + "/?" + Objects.toString(request.queryString(), ""));
        } else {
            Seat seat = seats.asMap().computeIfAbsent(List.of(path.group(2), token), _ -> seat(path.group(2), token));
            // Asked every time, since the token may have been revoked.
            listener.answer(request, token, path.group(1), seat.project.weir().role(), seat.routes);
        }
    }

    private Seat seat(String name, String token) {
        Project project = new Project(stores.apply(name, token), Optional.empty(), name);
        return new Seat(project, new Routes(project, listener.templates));
    }

    private static void leave(Seat seat) {
        seat.project.close();
        seat.project.weir().close();
    }

    @Override
    public void close() {
        listener.close();
        seats.invalidateAll();
    }
}
