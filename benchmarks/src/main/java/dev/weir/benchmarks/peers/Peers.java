package dev.weir.benchmarks.peers;

import dev.weir.benchmarks.Bench;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Sets the other tools up so that they call nobody, with a MinIO server on the loopback address. */
final class Peers {
    private Peers() {}

    static void setUp(Bench bench) throws IOException {
        for (String folder : List.of("S3_DATA", "DVC_SITE_CACHE_DIR")) {
            bench.set(folder, bench.folder(folder).toString());
        }
        Map.of(
                        "DVC_NO_ANALYTICS", "1",
                        "MINIO_UPDATE", "off",
                        "MINIO_BROWSER", "off",
                        "MC_UPDATE", "off",
                        "AWS_EC2_METADATA_DISABLED", "true")
                .forEach(bench::set);
        bench.sh("""
                for tool in git dvc minio mc snakemake cwltool /usr/bin/time; do
                    command -v $tool || { echo "$tool is not installed; see docs/performance.md"; exit 1; }
                done
                dvc config --global core.check_update false
                git config --global user.name bench; git config --global user.email bench@localhost; git config --global gc.auto 0""");
        startMinio(bench);
    }

    private static void startMinio(Bench bench) throws IOException {
        String address;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            address = "127.0.0.1:" + free.getLocalPort();
        }
        String password = UUID.randomUUID().toString();
        bench.set("MC_HOST_s3", "http://bench:" + password + "@" + address);
        bench.set("MINIO_ROOT_USER", "bench");
        bench.set("MINIO_ROOT_PASSWORD", password);
        bench.start(bench.root(), "minio server --quiet --address " + address + " $S3_DATA >&2");
        bench.sh("timeout 60 mc ready s3");
    }
}
