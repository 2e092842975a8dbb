package dev.weir.web;

import dev.weir.objects.WeirException;
import dev.weir.reports.Fields;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** One project's pages and API calls, by method and path. */
final class Routes {
    private final Map<String, Handler> handlers = new TreeMap<>();

    private final Templates templates;

    Routes(Project project, Templates templates) {
        this.templates = templates;
        new Pages(project, templates).addTo(this);
        new Api(project).addTo(this);
        new RowPages(project.weir()).addTo(this);
    }

    void page(String path, String template, Function<Asked, Object> screen) {
        get(path, request -> templates.render(request, template, screen.apply(new Asked(request))));
    }

    void json(String path, Function<Asked, Fields> answer) {
        get(path, request -> Api.reply(request, answer.apply(new Asked(request))));
    }

    void get(String path, Handler handler) {
        handlers.put("GET " + path, handler);
    }

    void post(String path, Handler handler) {
        handlers.put("POST " + path, handler);
    }

    void put(String path, Handler handler) {
        handlers.put("PUT " + path, handler);
    }

    Set<String> all() {
        return handlers.keySet();
    }

    Handler find(HandlerType method, String path) {
        return Optional.ofNullable(handlers.get(method.name() + " " + path))
                .orElseThrow(() -> WeirException.notFound("there is nothing at " + method.name() + " " + path));
    }
}
