package dev.weir.web;

import dev.weir.client.Revision;
import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.Lineage;
import dev.weir.objects.WeirException;
import dev.weir.objects.search.Page;
import dev.weir.objects.search.Query;
import io.javalin.http.Context;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** A request's query parameters. */
record Asked(Context request) {
    static final int PAGE = 100;
    private static final int LIMIT = 1000;

    String text(String name) {
        return Objects.requireNonNullElse(request.queryParam(name), "");
    }

    String required(String name) {
        if (text(name).isEmpty()) {
            throw WeirException.invalid("the parameter " + name + " is missing");
        }
        return text(name);
    }

    int number(String name, int otherwise) {
        if (!text(name).matches("[0-9]{0,8}")) {
            throw WeirException.invalid(name + " must be a whole number, not '" + text(name) + "'");
        }
        return text(name).isEmpty() ? otherwise : Integer.parseInt(text(name));
    }

    /** How many items an API call may list. */
    int limit() {
        return number("limit", LIMIT);
    }

    /** The names as of the moment in a parameter, or as they are now. */
    Revision revision(Weir weir, String name) {
        return text(name).isEmpty() ? weir.latest() : weir.at(text(name));
    }

    Lineage.Direction direction() {
        return switch (text("direction")) {
            case "up" -> Lineage.Direction.UP;
            case "down" -> Lineage.Direction.DOWN;
            case "", "both" -> Lineage.Direction.BOTH;
            default -> throw WeirException.invalid("direction must be up, down or both");
        };
    }

    /** The lineage of {@code ref}, under names that can be looked up. */
    Lineage lineage(Weir weir) {
        List<Entry> origins = revision(weir, "at").resolve(required("ref")).entries();
        return weir.lineage(origins, direction(), number("depth", Integer.MAX_VALUE))
                .renamed(weir.presentNames());
    }

    /** The search in {@code q}, whose terms are words or are in double quotes. */
    Query query() {
        List<String> terms = Pattern.compile("(?:[^\\s\"]|\"[^\"]*\")+")
                .matcher(text("q"))
                .results()
                .map(term -> term.group().replace("\"", ""))
                .toList();
        return Query.parse(terms, everyVersion());
    }

    boolean everyVersion() {
        return !Set.of("", "0", "false", "no").contains(text("all").toLowerCase(Locale.ROOT));
    }

    /** The page of a list that {@code skip} asks for. */
    <T> Paged<T> page(List<T> all) {
        return page(all, "skip");
    }

    /** The same for a view with several lists, each of which has a parameter of its own. */
    <T> Paged<T> page(List<T> all, String parameter) {
        int skip = Math.min(all.size(), number(parameter, 0));
        return paged(all.subList(skip, Math.min(all.size(), skip + PAGE)), all.size(), parameter);
    }

    <T> Paged<T> paged(List<T> items, long total, String parameter) {
        int skip = number(parameter, 0);
        return new Paged<>(
                items,
                skip == 0 ? "" : again(parameter, Math.max(0, skip - PAGE)),
                skip + PAGE >= total ? "" : again(parameter, skip + PAGE));
    }

    <T> Paged<T> paged(Page<T> page) {
        return new Paged<>(page.items(), "", page.next().isEmpty() ? "" : again("from", page.next()));
    }

    /** This request's link, with one parameter changed. */
    private String again(String name, Object value) {
        return Url.to("." + request.path().substring(request.path().lastIndexOf('/')))
                .withAllBut(name, request.queryParamMap())
                .with(name, value)
                .toString();
    }
}
