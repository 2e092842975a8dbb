package dev.weir.benchmarks.servers;

import dev.weir.benchmarks.Bench;
import dev.weir.client.Settings;
import dev.weir.client.Weir;
import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import java.util.UUID;

/** A whole server, and a local cluster with its MinIO, all on the loopback address with 512 MiB of heap. */
final class Servers {
    final Bench bench;
    private final String key = UUID.randomUUID().toString();
    private final Process server;
    private final String address;

    Servers(Bench bench) {
        this.bench = bench;
        bench.set("WEIR_JAVA_OPTIONS", "-Xmx512m");
        bench.set("WEIR_SERVER_KEY", key);
        server = bench.start(bench.root(), "weir serve whole --listen 127.0.0.1:0");
        address = Bench.announced(server, "Serving on (\\S+),.*");
        bench.atEnd("[ ! -d cluster ] || local-cluster stop cluster");
    }

    Weir onServer(String project) {
        return Weir.create(
                "weir://" + address + "/" + project, Settings.defaults().withToken(key));
    }

    /** The whole server's, since it started. */
    String peakMemory() {
        return Bench.mebibytes(bench.peakBytesOf(server));
    }

    /** The cluster's {@code settings}, with {@code WEIR_STORE} and {@code WEIR_TOKEN}. It is started if need be. */
    Properties cluster() throws IOException {
        Properties settings = new Properties();
        settings.load(new StringReader(
                bench.sh("local-cluster start cluster > exports; sed 's/^export //' exports cluster/settings")));
        return settings;
    }

    static Weir onCluster(Properties cluster, String project) {
        return Weir.create(
                cluster.getProperty("WEIR_STORE").replaceFirst("[^/]*$", project),
                Settings.defaults().withToken(cluster.getProperty("WEIR_TOKEN")));
    }
}
