package dev.weir.web;

import static java.util.Objects.requireNonNull;

import dev.weir.objects.WeirException;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The styles, scripts and icons, which need no token. Jetty's own static files would mount Weir's jar eight times, and
 * keep 85 MiB of its table of contents.
 */
final class Assets {
    private static final Pattern PATH = Pattern.compile("/(assets|webjars)(?:/\\w[\\w.-]*)+\\.(css|js|svg)");

    private Assets() {}

    /** Says no if the request is for something else. */
    static boolean serve(Context request) {
        Matcher path = PATH.matcher(request.path());
        if (!path.matches() || !request.method().equals(HandlerType.GET)) {
            return false;
        }
        InputStream bytes = Assets.class.getResourceAsStream(
                (path.group(1).equals("assets") ? "/dev/weir/web" : "/META-INF/resources") + path.group());
        if (bytes == null) {
            throw WeirException.notFound("there is nothing at " + path.group());
        }
        request.contentType(requireNonNull(ContentType.mimeTypeByExtension(path.group(2))))
                .result(bytes);
        return true;
    }
}
