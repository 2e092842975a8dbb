package dev.weir.web;

import dev.weir.client.Role;
import dev.weir.objects.WeirException;
import dev.weir.reports.Fields;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.util.JavalinBindException;
import java.security.GeneralSecurityException;
import java.util.Optional;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.jspecify.annotations.Nullable;

/** An HTTP port, with the assets, the refusals and the headers that every request gets. */
final class Listener implements AutoCloseable {
    final Templates templates = new Templates();
    final Guard guard = new Guard();

    private @Nullable Javalin server;

    /** Hands every request but those for assets to {@code handler}, and gives the port. Port 0 is any free one. */
    int start(String host, int port, Optional<KeyManagerFactory> tls, Handler handler) {
        if (port > 0xffff) {
            throw WeirException.invalid("there is no port " + port);
        }
        try {
            server = Javalin.create(config -> {
                        configure(config, handler);
                        tls.ifPresent(keys ->
                                config.jetty.addConnector((jetty, http) -> secure(jetty, http, keys, host, port)));
                    })
                    .start(host, port);
            return server.port();
        } catch (JavalinBindException taken) {
            throw WeirException.conflict("cannot listen on port " + port + "; choose another");
        }
    }

    private static ServerConnector secure(
            Server jetty, HttpConfiguration http, KeyManagerFactory keys, String host, int port) {
        SslContextFactory.Server ssl = new SslContextFactory.Server();
        try {
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(keys.getKeyManagers(), null, null);
            ssl.setSslContext(context);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
        http.addCustomizer(new SecureRequestCustomizer(false));
        ServerConnector connector = new ServerConnector(jetty, ssl, new HttpConnectionFactory(http));
        connector.setHost(host);
        connector.setPort(port);
        return connector;
    }

    private void configure(JavalinConfig config, Handler handler) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.routes.before(request -> {
            guard.screen(request);
            if (!Assets.serve(request)) {
                handler.handle(request);
            }
            request.skipRemainingHandlers();
        });
        config.routes.exception(
                WeirException.class, (e, request) -> refuse(request, statusOf(e), String.valueOf(e.getMessage())));
        config.routes.exception(
                Guard.Refusal.class, (e, request) -> refuse(request, e.status, String.valueOf(e.getMessage())));
        config.routes.exception(RuntimeException.class, (e, request) -> refuse(request, 500, e.toString()));
    }

    private static int statusOf(WeirException e) {
        return switch (e.problem()) {
            case INVALID -> 400;
            case DENIED -> 403;
            case NOT_FOUND -> 404;
            case CONFLICT -> 409;
            case DAMAGED -> 500;
            case UNAVAILABLE -> 503;
        };
    }

    private void refuse(Context request, int status, String message) {
        request.status(status);
        if (request.path().contains("/api/")) {
            Api.reply(request, new Fields().with("error", message));
        } else {
            templates.render(request, "error", message);
        }
    }

    /** Answers a request for a project that lies under the path {@code base}, once its token has passed. */
    void answer(Context request, String token, String base, Role role, Routes routes) throws Exception {
        if (Guard.isSigningIn(request)) {
            guard.signIn(request, token, base);
            return;
        }
        Handler handler = routes.find(request.method(), request.path().substring(base.length()));
        role.require(request.method().equals(HandlerType.GET) ? Role.READ : Role.WRITE, "change the project");
        handler.handle(request);
    }

    @Override
    public void close() {
        if (server != null) {
            server.stop();
        }
    }
}
