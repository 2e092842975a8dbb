package dev.weir.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.Run;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;

/** A link within a project's pages, relative to any of them. Every view is one of these, so every view can be shared. */
public record Url(String text) {
    public static Url to(String path) {
        return new Url(path);
    }

    public static Url object(Object reference) {
        return to("object").with("ref", reference);
    }

    public static Url folder(Name name) {
        return to("browse").with("path", name);
    }

    public static Url lineage(Object reference) {
        return to("lineage").with("ref", reference);
    }

    public static Url content(Entry version) {
        return to("api/content").with("ref", version);
    }

    public static Url compare(Object before, Object after) {
        return to("compare").with("a", before).with("b", after);
    }

    public static Url table(Entry version) {
        return to("table").with("ref", version);
    }

    /** Rows count from 1. */
    public static Url row(Entry table, int number) {
        return to("row").with("ref", table).with("row", number);
    }

    public static Url cell(Entry table, int row, String column) {
        return to("cell").with("ref", table).with("row", row).with("column", column);
    }

    public static Url run(Run run) {
        return to("run").with("id", run.id());
    }

    /** An empty value is left out. */
    public Url with(String name, Object value) {
        return value.toString().isEmpty()
                ? this
                : new Url(text + (text.contains("?") ? "&" : "?") + URLEncoder.encode(name, UTF_8) + "="
                        + URLEncoder.encode(value.toString(), UTF_8));
    }

    Url withAllBut(String omitted, Map<String, List<String>> parameters) {
        Url url = this;
        for (Map.Entry<String, List<String>> parameter : parameters.entrySet()) {
            if (!parameter.getKey().equals(omitted)) {
                for (String value : parameter.getValue()) {
                    url = url.with(parameter.getKey(), value);
                }
            }
        }
        return url;
    }

    @Override
    public String toString() {
        return text;
    }
}
