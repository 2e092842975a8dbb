package dev.weir.server.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.weir.client.Role;
import dev.weir.client.Tokens;
import dev.weir.objects.Digest;
import dev.weir.objects.Manifest;
import dev.weir.objects.WeirException;
import dev.weir.osd.BlobStore;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The tokens, each a small blob named by its secret's hash. Every server reads them, and trusts what it read for a second. */
public final class TokenBook {
    private static final Duration TRUSTED_FOR = Duration.ofSeconds(1);
    private static final int ID_LENGTH = 12;
    private static final String PREFIX = "weir_";

    private final BlobStore blobs;
    private final Cache<String, Tokens.Token> recent =
            CacheBuilder.newBuilder().expireAfterWrite(TRUSTED_FOR).build();

    public TokenBook(BlobStore root) {
        this.blobs = root.under("tokens");
    }

    Optional<Tokens.Token> find(String secret) {
        return Optional.ofNullable(recent.getIfPresent(secret)).or(() -> {
            Optional<Tokens.Token> stored = secret.startsWith(PREFIX) ? read(hashOf(secret)) : Optional.empty();
            stored.ifPresent(token -> recent.put(secret, token));
            return stored;
        });
    }

    Tokens.Issued issue(String author, String project, Role role) {
        if (!author.matches("[^\\p{Cc}\\s][^\\p{Cc}]{0,199}")) {
            throw WeirException.invalid("a token needs its holder's name, on one line of at most 200 characters");
        }
        String secret = PREFIX + ServerKey.randomSecret();
        blobs.put(
                hashOf(secret),
                new Manifest()
                        .add("author", author)
                        .add("project", project)
                        .add("role", role.toString())
                        .add(
                                "created",
                                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString())
                        .buffer());
        return new Tokens.Issued(read(hashOf(secret)).orElseThrow(), secret);
    }

    List<Tokens.Token> all() {
        return hashes().flatMap(hash -> read(hash).stream())
                .sorted(Comparator.comparing(Tokens.Token::created))
                .toList();
    }

    void revoke(Tokens.Token token) {
        hashes().filter(hash -> hash.startsWith(token.id())).forEach(blobs::delete);
        recent.invalidateAll();
    }

    private Stream<String> hashes() {
        return blobs.list("", "").stream().map(BlobStore.Blob::name).filter(name -> name.matches("[0-9a-f]{64}"));
    }

    private Optional<Tokens.Token> read(String hash) {
        return blobs.text(hash)
                .map(Manifest::parse)
                .map(lines -> new Tokens.Token(
                        hash.substring(0, ID_LENGTH),
                        requireNonNull(lines.get("author")),
                        requireNonNull(lines.get("project")),
                        Role.parse(requireNonNull(lines.get("role"))),
                        Instant.parse(lines.get("created"))));
    }

    private static String hashOf(String secret) {
        return Digest.of(secret.getBytes(UTF_8)).toString();
    }
}
