package dev.weir.client.remote;

import com.google.common.net.HostAndPort;
import dev.weir.objects.WeirException;
import io.grpc.ChannelCredentials;
import io.grpc.InsecureChannelCredentials;
import io.grpc.TlsChannelCredentials;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * What a client shows, and whom it trusts.
 *
 * @param authority a PEM file of certificates to trust in place of the system's; empty for none
 */
public record Credentials(String token, String authority) {
    /** Without {@code WEIR_TOKEN}, the token that this user's own server on this machine has left for them. */
    static Credentials of(Address address, Map<String, String> environment) {
        String token = environment.getOrDefault("WEIR_TOKEN", "").strip();
        HostAndPort server = Address.server(address.servers().getFirst());
        Path own = ownersTokens(environment).resolve(Integer.toString(server.getPort()));
        try {
            if (token.isEmpty()
                    && address.servers().size() == 1
                    && Address.isLoopback(server.getHost())
                    && Files.exists(own)) {
                token = Files.readString(own);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (!token.matches("\\p{Graph}*")) {
            throw WeirException.denied(
                    "WEIR_TOKEN holds a space or another character that no token has; copy it again");
        }
        return new Credentials(token, environment.getOrDefault("WEIR_TLS_CA", ""));
    }

    /** The folder in which a server leaves its owner a token, under its port's number. */
    public static Path ownersTokens(Map<String, String> environment) {
        return Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".cache", "weir-servers");
    }

    /** A token never crosses a network in the clear. */
    ChannelCredentials forHost(String host) {
        if (authority.isEmpty()) {
            return Address.isLoopback(host) ? InsecureChannelCredentials.create() : TlsChannelCredentials.create();
        }
        try {
            return TlsChannelCredentials.newBuilder()
                    .trustManager(new File(authority))
                    .build();
        } catch (IOException e) {
            throw WeirException.invalid("cannot read the certificates that WEIR_TLS_CA names: " + e.getMessage());
        }
    }

    @Override
    public String toString() {
        return "Credentials";
    }
}
