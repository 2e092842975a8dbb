package dev.weir.web;

import dev.weir.client.Weir;
import dev.weir.folder.ProjectFolder;
import dev.weir.objects.WeirException;
import dev.weir.reports.Fields;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.staticfiles.Location;
import io.javalin.util.JavalinBindException;
import java.util.Optional;

/** Serves a store from construction until it is closed. */
public final class WebServer implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";

    private final Project project;
    private final Pages pages;
    private final String token;
    private final Javalin server;

    /** With a project folder, states cover its files, and actions keep them up to date. Port 0 is any free one. */
    public WebServer(Weir weir, Optional<ProjectFolder> folder, String token, int port) {
        if (port > 0xffff) {
            throw WeirException.invalid("there is no port " + port);
        }
        this.project = new Project(weir, folder);
        this.pages = new Pages(project);
        this.token = token;
        try {
            server = Javalin.create(this::configure).start(LOOPBACK, port);
        } catch (JavalinBindException taken) {
            throw WeirException.conflict("cannot listen on port " + port + "; choose another, or leave --port out");
        }
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.staticFiles.add(files -> {
            files.hostedPath = "/assets";
            files.directory = "/dev/weir/web/assets";
            files.location = Location.CLASSPATH;
        });
        config.staticFiles.enableWebjars();
        config.routes.before(new Guard(token)::admit);
        config.routes.exception(
                WeirException.class, (e, request) -> refuse(request, statusOf(e), String.valueOf(e.getMessage())));
        config.routes.exception(
                Guard.Refusal.class, (e, request) -> refuse(request, e.status, String.valueOf(e.getMessage())));
        config.routes.exception(RuntimeException.class, (e, request) -> refuse(request, 500, e.toString()));
        pages.addTo(config.routes);
        new Api(project).addTo(config.routes);
    }

    private static int statusOf(WeirException e) {
        return switch (e.problem()) {
            case INVALID -> 400;
            case NOT_FOUND -> 404;
            case CONFLICT -> 409;
            case DAMAGED -> 500;
            case DENIED -> 403;
            case UNAVAILABLE -> 503;
        };
    }

    private void refuse(Context request, int status, String message) {
        request.status(status);
        if (request.path().startsWith("/api/")) {
            Api.reply(request, new Fields().with("error", message));
        } else {
            pages.render(request, "error", message);
        }
    }

    /** The address to open, with its token. */
    public String link() {
        return "http://" + LOOPBACK + ":" + server.port() + Url.to("/").with("token", token);
    }

    @Override
    public void close() {
        server.stop();
        project.close();
    }
}
