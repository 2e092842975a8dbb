package dev.weir.server.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.weir.client.Role;
import dev.weir.client.Tokens;
import dev.weir.objects.WeirException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;

/** The secret that a cluster's servers share. It is also the token that makes the first others. */
public final class ServerKey {
    public static final String VARIABLE = "WEIR_SERVER_KEY";

    private static final int SHORTEST = 24;
    private static final String TICKET = "job:";

    private final String secret;

    public ServerKey(String secret) {
        if (!secret.matches("\\p{Graph}{" + SHORTEST + ",}")) {
            throw WeirException.invalid(VARIABLE + " must be set to the same " + SHORTEST
                    + " or more random characters on every server; `openssl rand -hex 24` makes some");
        }
        this.secret = secret;
    }

    public static String randomSecret() {
        byte[] bytes = new byte[24];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    static boolean same(String one, String other) {
        return MessageDigest.isEqual(one.getBytes(UTF_8), other.getBytes(UTF_8));
    }

    public String secret() {
        return secret;
    }

    /** A secret for one purpose, which gives away neither the key nor any other. */
    public String derive(String purpose) {
        return Hashing.hmacSha256(secret.getBytes(UTF_8))
                .hashString(purpose, UTF_8)
                .toString();
    }

    /** A token for one task. Every leader can check it, with nothing stored. */
    public String ticket(String project, UUID task) {
        String subject = TICKET + project + ":" + task;
        return subject + ":" + derive(subject);
    }

    Optional<Principal> holderOf(String token) {
        int seal = token.lastIndexOf(':');
        if (token.startsWith(TICKET) && same(token.substring(seal + 1), derive(token.substring(0, seal)))) {
            String[] parts = token.split(":", -1);
            return Optional.of(new Principal.Job(parts[1], UUID.fromString(parts[2])));
        }
        return same(token, secret)
                ? Optional.of(new Principal.User("admin", Tokens.ALL_PROJECTS, Role.ADMIN, true))
                : Optional.empty();
    }
}
