package dev.weir.client.remote;

import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import dev.weir.objects.WeirException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * {@code weir://HOST:PORT[,HOST:PORT]/PROJECT}.
 *
 * @param servers metadata servers, each as {@code HOST:PORT}
 */
public record Address(List<String> servers, String project) {
    private static final int USUAL_PORT = 7420;
    private static final Pattern PROJECT = Pattern.compile("[a-z0-9][a-z0-9._-]{0,63}");

    public static Address parse(String text) {
        Matcher parts = Pattern.compile("(?i)weir://([^/@]+)/([^/]+)/?").matcher(text.strip());
        if (!parts.matches()) {
            throw WeirException.invalid(
                    "cannot read that store's address; write weir://HOST:PORT/PROJECT, and put a token in WEIR_TOKEN");
        }
        return new Address(
                Stream.of(parts.group(1).split(",", -1))
                        .map(server -> server(server).toString())
                        .toList(),
                requireProject(parts.group(2)));
    }

    /** Reads {@code HOST} or {@code HOST:PORT}. */
    public static HostAndPort server(String text) {
        try {
            HostAndPort server = HostAndPort.fromString(text.strip()).withDefaultPort(USUAL_PORT);
            if (new URI("//" + server).parseServerAuthority().getHost() != null) {
                return server;
            }
        } catch (IllegalArgumentException | URISyntaxException _) {
            throw notAServer(text);
        }
        throw notAServer(text);
    }

    private static WeirException notAServer(String text) {
        return WeirException.invalid("'" + text + "' is not a server's address; write HOST:PORT");
    }

    /** Told from the spelling alone, since a name server's answer can change. */
    public static boolean isLoopback(String host) {
        return host.equalsIgnoreCase("localhost")
                || (InetAddresses.isInetAddress(host)
                        && InetAddresses.forString(host).isLoopbackAddress());
    }

    public static boolean isProject(String name) {
        return PROJECT.matcher(name).matches();
    }

    public static String requireProject(String name) {
        if (!isProject(name)) {
            throw WeirException.invalid(
                    "'" + name + "' cannot name a project: use up to 64 small letters, digits, dots, - and _");
        }
        return name;
    }

    @Override
    public String toString() {
        return "weir://" + String.join(",", servers) + "/" + project;
    }
}
