package dev.weir.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.http.Context;

/** Fills pages in. Templates escape all that they are given. */
final class Templates {
    private final TemplateEngine engine = TemplateEngine.createPrecompiled(ContentType.Html);

    void render(Context request, String template, Object screen) {
        StringOutput html = new StringOutput();
        engine.render(template + ".jte", screen, html);
        request.header("Cache-Control", "no-store")
                .contentType("text/html; charset=utf-8")
                .result(html.toString().getBytes(UTF_8));
    }
}
