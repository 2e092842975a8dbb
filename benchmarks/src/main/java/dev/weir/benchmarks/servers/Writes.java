package dev.weir.benchmarks.servers;

import dev.weir.benchmarks.Bench;
import dev.weir.client.Weir;
import dev.weir.content.Workers;
import dev.weir.objects.Attributes;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import io.minio.MakeBucketArgs;
import io.minio.MinioClient;
import io.minio.PutObjectArgs;
import io.minio.SetBucketVersioningArgs;
import io.minio.messages.VersioningConfiguration;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sixteen clients, each with a connection of its own, store new versions of their own hundred names, one at a time. */
record Writes(Servers servers) {
    private static final int CLIENTS = 16;
    private static final int NAMES = 100;
    private static final Duration WARM_UP = Duration.ofSeconds(20);
    private static final Duration ROUND = Duration.ofSeconds(3);
    private static final int ROUNDS = 5;

    @FunctionalInterface
    private interface Writer {
        void put(String name, byte[] bytes) throws Exception;
    }

    void run() throws Exception {
        double server = ofWeir(() -> servers.onServer("writes"));
        Properties cluster = servers.cluster();
        double minio = ofMinio(cluster);
        double clustered = ofWeir(() -> Servers.onCluster(cluster, "writes"));
        Bench.row(
                "Durable 4 KiB versioned writes a second, 16 clients",
                "%,.0f | MinIO %,.0f | %.1f× | 5×",
                server,
                minio,
                server / minio);
        Bench.row(
                "The same on the cluster, over that MinIO",
                "%,.0f | MinIO %,.0f | %.1f× |",
                clustered,
                minio,
                clustered / minio);
    }

    private static double ofWeir(Supplier<Weir> opener) {
        List<Weir> clients = Stream.generate(opener).limit(CLIENTS).toList();
        LongAdder acknowledged = new LongAdder();
        double rate = rate(clients.stream()
                .<Writer>map(weir -> (name, bytes) -> {
                    weir.begin()
                            .put(name, new ByteArrayInputStream(bytes), Attributes.NONE)
                            .commit("");
                    acknowledged.increment();
                })
                .toList());
        Bench.check(
                clients.getFirst().latest().within(Name.ROOT).stream()
                                .mapToLong(Entry::version)
                                .sum()
                        == acknowledged.sum(),
                "a write is missing");
        clients.forEach(Weir::close);
        return rate;
    }

    private static double ofMinio(Properties cluster) throws Exception {
        List<MinioClient> clients = Stream.generate(() -> MinioClient.builder()
                        .endpoint(cluster.getProperty("AWS_ENDPOINT_URL"))
                        .region(cluster.getProperty("AWS_REGION"))
                        .credentials(
                                cluster.getProperty("AWS_ACCESS_KEY_ID"), cluster.getProperty("AWS_SECRET_ACCESS_KEY"))
                        .build())
                .limit(CLIENTS)
                .toList();
        clients.getFirst().makeBucket(MakeBucketArgs.builder().bucket("bench").build());
        clients.getFirst()
                .setBucketVersioning(SetBucketVersioningArgs.builder()
                        .bucket("bench")
                        .config(new VersioningConfiguration(VersioningConfiguration.Status.ENABLED, null, null, null))
                        .build());
        double rate = rate(clients.stream()
                .<Writer>map(minio -> (name, bytes) -> Bench.check(
                        minio.putObject(PutObjectArgs.builder()
                                                .bucket("bench")
                                                .object(name)
                                                .data(bytes, bytes.length)
                                                .build())
                                        .versionId()
                                != null,
                        "the bucket is not versioned"))
                .toList());
        for (MinioClient client : clients) {
            client.close();
        }
        return rate;
    }

    private static double rate(List<Writer> writers) {
        round(writers, WARM_UP);
        return Bench.median(IntStream.range(0, ROUNDS).mapToDouble(round -> round(writers, ROUND)));
    }

    private static double round(List<Writer> writers, Duration length) {
        long start = System.nanoTime();
        List<Future<Integer>> counts = IntStream.range(0, CLIENTS)
                .mapToObj(client -> Workers.start(() -> {
                    byte[] bytes = new byte[4096];
                    int count = 0;
                    for (; System.nanoTime() - start < length.toNanos(); count++) {
                        ThreadLocalRandom.current().nextBytes(bytes);
                        writers.get(client)
                                .put(
                                        "client" + client + "/"
                                                + ThreadLocalRandom.current().nextInt(NAMES),
                                        bytes);
                    }
                    return count;
                }))
                .toList();
        return counts.stream().mapToInt(Workers::await).sum() / ((System.nanoTime() - start) / 1e9);
    }
}
