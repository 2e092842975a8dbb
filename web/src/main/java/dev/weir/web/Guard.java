package dev.weir.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.objects.Digest;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HandlerType;
import io.javalin.http.SameSite;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps out other users of this machine, and other sites that are open in the user's browser. */
record Guard(String token) {
    /** A request that is turned away. */
    static final class Refusal extends RuntimeException {
        final int status;

        Refusal(int status, String message) {
            super(message);
            this.status = status;
        }
    }

    /** Any port, since an SSH tunnel has one of its own. Any other name may have been pointed here by its owner. */
    private static final Pattern OWN_HOST = Pattern.compile("(127\\.0\\.0\\.1|localhost|\\[::1])(:[0-9]+)?");

    void admit(Context request) {
        request.header(
                        "Content-Security-Policy",
                        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
                .header("X-Content-Type-Options", "nosniff")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Referrer-Policy", "same-origin");
        String host = String.valueOf(request.header("Host"));
        String origin = request.header("Origin");
        if (!OWN_HOST.matcher(host).matches() || (origin != null && !origin.equals("http://" + host))) {
            throw new Refusal(403, "This server answers only to its own pages, at 127.0.0.1 or localhost.");
        }
        // A browser sends one host's cookies to all its ports, so each server needs a name of its own.
        String cookie = "weir-" + request.req().getLocalPort();
        boolean reads = request.method().equals(HandlerType.GET);
        if (reads && isToken(request.queryParam("token")) && !request.path().startsWith("/api/")) {
            Cookie session = new Cookie(cookie, Digest.of(token.getBytes(UTF_8)).toString());
            session.setHttpOnly(true);
            session.setSameSite(SameSite.LAX);
            Url target = Url.to(request.path().replaceFirst("^[/\\\\]+", "/"));
            for (Map.Entry<String, List<String>> parameter :
                    request.queryParamMap().entrySet()) {
                target = parameter.getKey().equals("token")
                        ? target
                        : target.with(parameter.getKey(), parameter.getValue().get(0));
            }
            request.cookie(session).redirect(target.toString());
            request.skipRemainingHandlers();
        } else if (!isAsset(request)
                && !isToken(String.valueOf(request.header("Authorization")).replaceFirst("(?i)^Bearer ", ""))
                && !(matches(
                                request.cookie(cookie),
                                Digest.of(token.getBytes(UTF_8)).toString())
                        && (reads || origin != null))) {
            throw new Refusal(
                    401, "Open the link that `weir ui` printed, or send its token as `Authorization: Bearer TOKEN`.");
        }
    }

    private static boolean isAsset(Context request) {
        return request.path().matches("/assets/[a-z]+\\.[a-z]+");
    }

    private boolean isToken(@Nullable String given) {
        return matches(given, token);
    }

    private static boolean matches(@Nullable String given, String secret) {
        return given != null && MessageDigest.isEqual(given.getBytes(UTF_8), secret.getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return "Guard";
    }
}
