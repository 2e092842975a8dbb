package dev.weir.web;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HandlerType;
import io.javalin.http.SameSite;
import java.util.UUID;
import java.util.regex.Pattern;

/** Finds a request's token, and keeps out other sites that are open in the user's browser. */
final class Guard {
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

    private static final int MOST_SESSIONS = 10_000;

    /** A browser sends one host's cookies to all its ports, so a cookie holds no token itself. */
    private final Cache<String, String> sessions =
            CacheBuilder.newBuilder().maximumSize(MOST_SESSIONS).build();

    /** With TLS the certificate vouches for the host's name. */
    void screen(Context request) {
        request.header(
                        "Content-Security-Policy",
                        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
                .header("X-Content-Type-Options", "nosniff")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Referrer-Policy", "same-origin");
        String host = String.valueOf(request.header("Host"));
        String origin = request.header("Origin");
        boolean secure = request.req().isSecure();
        if ((!secure && !OWN_HOST.matcher(host).matches())
                || (origin != null && !origin.equals((secure ? "https://" : "http://") + host))) {
            throw new Refusal(
                    403, "This server answers only to its own pages" + (secure ? "." : ", at 127.0.0.1 or localhost."));
        }
    }

    /** Whether this is a browser that has followed a link with a token in it. */
    static boolean isSigningIn(Context request) {
        return request.method().equals(HandlerType.GET)
                && request.queryParam("token") != null
                && !request.path().contains("/api/");
    }

    String tokenOf(Context request) {
        String header = request.header("Authorization");
        String session = request.cookie(cookieName(request));
        boolean fromOwnPage = request.method().equals(HandlerType.GET) || request.header("Origin") != null;
        String token = isSigningIn(request)
                ? request.queryParam("token")
                : header != null
                        ? header.replaceFirst("(?i)^Bearer ", "")
                        : session != null && fromOwnPage ? sessions.getIfPresent(session) : null;
        if (token == null || token.isBlank()) {
            throw noToken();
        }
        return token;
    }

    static Refusal noToken() {
        return new Refusal(
                401,
                "Open a link that ends in ?token=TOKEN, as `weir ui` prints it, or send `Authorization: Bearer TOKEN`.");
    }

    /** Swaps a token that has passed for a cookie, and takes it out of the address. */
    void signIn(Context request, String token, String base) {
        String id = UUID.randomUUID().toString();
        sessions.put(id, token);
        Cookie session = new Cookie(cookieName(request), id, base + "/");
        session.setHttpOnly(true);
        session.setSecure(request.req().isSecure());
        session.setSameSite(SameSite.LAX);
        Url target = Url.to(request.path().replaceFirst("^[/\\\\]+", "/")).withAllBut("token", request.queryParamMap());
        request.cookie(session).redirect(target.toString());
    }

    private static String cookieName(Context request) {
        return "weir-" + request.req().getLocalPort();
    }
}
