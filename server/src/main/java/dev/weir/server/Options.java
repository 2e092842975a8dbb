package dev.weir.server;

import dev.weir.client.ProjectLayout;
import dev.weir.client.remote.Address;
import dev.weir.engine.execution.Host;
import dev.weir.objects.WeirException;
import dev.weir.osd.BlobStore;
import dev.weir.osd.FolderBlobStore;
import dev.weir.osd.S3BlobStore;
import io.grpc.util.CertificateUtils;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.net.ssl.KeyManagerFactory;

/**
 * How a server is started.
 *
 * @param data its own folder
 * @param listen {@code HOST:PORT}; port 0 is any free one
 * @param advertise the host under which others reach it; empty for the one that it listens on
 * @param zookeeper empty for a whole server
 * @param blobs an S3 address or, in a cluster, a shared folder; empty to keep content in {@code data}
 * @param hidden more paths to keep from steps
 */
public record Options(
        Part part,
        Path data,
        String listen,
        String advertise,
        String zookeeper,
        String blobs,
        Optional<Tls> tls,
        Optional<List<String>> sbatchOptions,
        List<Path> hidden,
        Set<Consent> consents,
        Map<String, String> environment) {
    public enum Part {
        WHOLE,
        METADATA,
        TARGET
    }

    /** What a server does only when it is told to. */
    public enum Consent {
        /** Let steps run where they can read the server's files and keys. */
        TRUST_STEPS,
        /** Start on an empty disk, though this address has had data. */
        REBUILD,
        /** Start on a ZooKeeper that has lost its data. */
        RECOVER
    }

    /** PEM files. */
    public record Tls(Path certificates, Path key) {
        public KeyManagerFactory keyManagers() {
            try (InputStream chain = Files.newInputStream(certificates);
                    InputStream secret = Files.newInputStream(key)) {
                KeyStore store = KeyStore.getInstance("PKCS12");
                store.load(null, null);
                store.setKeyEntry(
                        "server",
                        CertificateUtils.getPrivateKey(secret),
                        new char[0],
                        CertificateUtils.getX509Certificates(chain));
                KeyManagerFactory factory = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
                factory.init(store, new char[0]);
                return factory;
            } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
                throw WeirException.invalid("cannot use " + certificates + " and " + key
                        + " as PEM certificates and an unencrypted PKCS #8 key: " + e);
            }
        }
    }

    public Options {
        if (tls.isEmpty() && !Address.isLoopback(Address.server(listen).getHost())) {
            throw WeirException.invalid(
                    "to listen on " + listen + ", which is not loopback, a server needs --tls-cert and --tls-key;"
                            + " tokens and data would cross the network in the clear");
        }
        if (part == Part.WHOLE ? !zookeeper.isEmpty() : zookeeper.isEmpty() || blobs.isEmpty()) {
            throw WeirException.invalid("a server of a cluster needs all of --role, --zookeeper and --blobs");
        }
    }

    /** A whole server on a free port of this machine. */
    public static Options whole(Path data, Map<String, String> environment) {
        return new Options(
                Part.WHOLE,
                data,
                "127.0.0.1:0",
                "",
                "",
                "",
                Optional.empty(),
                Optional.empty(),
                List.of(),
                Set.of(),
                environment);
    }

    public String host() {
        return Address.server(listen).getHost();
    }

    /** What all the servers share. A whole server keeps that in its folder, though its content may be on S3. */
    BlobStore sharedBlobs() {
        if (part == Part.WHOLE) {
            if (!blobs.isEmpty()) {
                S3BlobStore.open(blobs, environment);
            }
            return new FolderBlobStore(data);
        }
        if (ProjectLayout.isAddress(blobs)) {
            return S3BlobStore.open(blobs, environment);
        }
        if (!Files.isDirectory(Path.of(blobs))) {
            throw WeirException.notFound("there is no folder " + blobs + "; mount it, or make it first");
        }
        return new FolderBlobStore(Path.of(blobs));
    }

    /**
     * For the calls that this server and its jobs make. A whole server calls only itself, so it needs no word on whom to
     * trust. A job starts in another folder, so the path is absolute.
     */
    public Map<String, String> clientEnvironment() {
        Map<String, String> variables = new HashMap<>(environment);
        variables.remove("WEIR_TLS_CA", "");
        tls.filter(_ -> part == Part.WHOLE)
                .ifPresent(own ->
                        variables.putIfAbsent("WEIR_TLS_CA", own.certificates().toString()));
        variables.computeIfPresent(
                "WEIR_TLS_CA", (_, file) -> Path.of(file).toAbsolutePath().toString());
        return variables;
    }

    String advertisedHost() {
        return !advertise.isEmpty() ? advertise : Set.of("0.0.0.0", "::").contains(host()) ? Host.name() : host();
    }

    @Override
    public String toString() {
        return part + " on " + listen;
    }
}
