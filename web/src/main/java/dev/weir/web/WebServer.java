package dev.weir.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.client.Role;
import dev.weir.client.Weir;
import dev.weir.folder.ProjectFolder;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.Set;

/** Serves one store to whoever has one token, on this machine, from construction until it is closed. */
public final class WebServer implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";

    private final Listener listener = new Listener();
    private final Project project;
    private final Routes routes;
    private final String link;

    /** With a project folder, states cover its files, and actions keep them up to date. Port 0 is any free one. */
    public WebServer(Weir weir, Optional<ProjectFolder> folder, String token, int port) {
        project = new Project(
                weir,
                folder,
                folder.map(here -> String.valueOf(here.root().getFileName())).orElse("Store"));
        routes = new Routes(project, listener.templates);
        Role role = weir.role();
        int bound = listener.start(LOOPBACK, port, Optional.empty(), request -> {
            if (!MessageDigest.isEqual(listener.guard.tokenOf(request).getBytes(UTF_8), token.getBytes(UTF_8))) {
                throw Guard.noToken();
            }
            listener.answer(request, token, "", role, routes);
        });
        link = "http://" + LOOPBACK + ":" + bound + Url.to("/").with("token", token);
    }

    /** The address to open, with its token. */
    public String link() {
        return link;
    }

    /** Each as {@code METHOD /PATH}. A {@link Gateway} has the same for every project. */
    public Set<String> routes() {
        return routes.all();
    }

    @Override
    public void close() {
        listener.close();
        project.close();
    }
}
