package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.client.Settings;
import dev.weir.client.Weir;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A server with a certificate that it has signed itself, and that is told of no authority. */
class TlsIT {
    private static final char[] PASSWORD = "for-this-test".toCharArray();

    private static Lab lab;
    private static KeyStore own;
    private static ServerProcess server;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        lab = new Lab(folder, 1);
        own = certify("own");
        certify("other");
        server = new ServerProcess(lab, "--tls-cert", "../home/own.pem", "--tls-key", "../home/own.key");
        lab.environment.put("WEIR_TOKEN", server.key());
        lab.environment.put("WEIR_TLS_CA", lab.home.resolve("own.pem").toString());
        lab.write("a", "private").ok("put", "a");
        Launcher.ok(lab, "migrate", server.project("p"));
    }

    @AfterAll
    static void stop() throws InterruptedException {
        server.close();
    }

    private static KeyStore certify(String name) throws Exception {
        lab.sh("'" + Path.of(System.getProperty("java.home"), "bin", "keytool")
                + "' -genkeypair -alias it -keyalg EC -dname CN=" + name + " -ext san=ip:127.0.0.1 -keystore $HOME/"
                + name + ".p12 -storepass " + new String(PASSWORD));
        KeyStore store = KeyStore.getInstance(lab.home.resolve(name + ".p12").toFile(), PASSWORD);
        writePem(name + ".pem", "CERTIFICATE", store.getCertificate("it").getEncoded());
        writePem(name + ".key", "PRIVATE KEY", store.getKey("it", PASSWORD).getEncoded());
        return store;
    }

    private static void writePem(String file, String kind, byte[] bytes) throws IOException {
        Files.writeString(
                lab.home.resolve(file),
                "-----BEGIN " + kind + "-----\n" + Base64.getMimeEncoder().encodeToString(bytes) + "\n-----END " + kind
                        + "-----\n");
    }

    @Test
    void aClientThatTrustsItIsServedOverGrpc() throws Exception {
        assertThat(Launcher.ok(lab, "cat", "a").out()).isEqualTo("private");
    }

    @Test
    void aClientThatTrustsItIsServedOverHttps() throws Exception {
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(own);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        HttpResponse<String> page =
                server.send(HttpClient.newBuilder().sslContext(context).build(), "GET", "/projects/p/", server.key());

        assertThat(page.statusCode()).as(page.body()).isEqualTo(200);
        assertThat(page.sslSession()).isPresent();
        assertThatThrownBy(() -> URI.create(server.web.replace("https:", "http:"))
                        .toURL()
                        .openStream())
                .isInstanceOf(IOException.class);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aClientThatTrustsAnotherOrSpeaksInTheClearIsPointedToItsSetting(boolean inTheClear) {
        Map<String, String> variables = new HashMap<>(lab.environment);
        variables.put(
                "WEIR_TLS_CA", inTheClear ? "" : lab.home.resolve("other.pem").toString());
        assertThatThrownBy(() -> Weir.open(server.project("p"), Settings.of(variables)))
                .hasMessageContainingAll("cannot reach", "WEIR_TLS_CA");
    }
}
