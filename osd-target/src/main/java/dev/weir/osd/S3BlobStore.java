package dev.weir.osd;

import dev.weir.content.Workers;
import dev.weir.objects.WeirException;
import io.minio.BucketExistsArgs;
import io.minio.GetObjectArgs;
import io.minio.ListObjectsArgs;
import io.minio.MinioClient;
import io.minio.PutObjectArgs;
import io.minio.RemoveObjectArgs;
import io.minio.Result;
import io.minio.credentials.StaticProvider;
import io.minio.errors.ErrorResponseException;
import io.minio.errors.MinioException;
import io.minio.messages.Item;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.ConnectionPool;
import okhttp3.Dispatcher;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;

/** Blobs as the objects of an S3 bucket. It relies on no conditional write, and takes no ETag for a hash. */
public final class S3BlobStore implements BlobStore {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final int CONNECTIONS = 64;
    private static final int ATTEMPTS = 4;
    private static final long FIRST_PAUSE_MILLIS = 100;

    @FunctionalInterface
    private interface Call<T> {
        T make() throws MinioException, IOException;
    }

    private final MinioClient client;
    private final String endpoint;
    private final String bucket;

    private S3BlobStore(String endpoint, String bucket, Map<String, String> environment) {
        this.endpoint = endpoint;
        this.bucket = bucket;
        MinioClient.Builder builder = MinioClient.builder()
                .endpoint(endpoint)
                .credentialsProvider(new StaticProvider(
                        required(environment, "AWS_ACCESS_KEY_ID"),
                        required(environment, "AWS_SECRET_ACCESS_KEY"),
                        environment.get("AWS_SESSION_TOKEN")))
                .httpClient(http());
        Optional.ofNullable(environment.get("AWS_REGION")).ifPresent(builder::region);
        client = builder.build();
    }

    /** Opens {@code s3://BUCKET/PREFIX}, with the endpoint and the keys that the {@code AWS_} variables give. */
    public static BlobStore open(String address, Map<String, String> environment) {
        Matcher parts = Pattern.compile("s3://([^/]+)/*(.*?)/*").matcher(address);
        String endpoint = environment.get("AWS_ENDPOINT_URL");
        if (!parts.matches()) {
            throw WeirException.invalid(
                    "cannot read the address " + address + "; write s3://BUCKET or s3://BUCKET/PREFIX");
        }
        if (endpoint == null) {
            throw WeirException.invalid(
                    address + " needs AWS_ENDPOINT_URL, such as https://s3.eu-west-1.amazonaws.com");
        }
        try {
            S3BlobStore store = new S3BlobStore(endpoint, parts.group(1), environment);
            if (!store.call(
                    "",
                    () -> store.client.bucketExists(
                            BucketExistsArgs.builder().bucket(store.bucket).build()))) {
                throw store.noBucket();
            }
            return parts.group(2).isEmpty() ? store : store.under(parts.group(2));
        } catch (IllegalArgumentException e) {
            throw WeirException.invalid("cannot use " + address + " at " + endpoint + ": " + e.getMessage());
        }
    }

    private static String required(Map<String, String> environment, String variable) {
        String value = environment.getOrDefault(variable, "");
        if (value.isEmpty()) {
            throw WeirException.invalid("S3 needs " + variable + ", which is not set");
        }
        return value;
    }

    /** The default client keeps a program alive for a minute, and makes five calls to a host at a time. */
    private static OkHttpClient http() {
        Dispatcher dispatcher = new Dispatcher(Workers.pool());
        dispatcher.setMaxRequestsPerHost(CONNECTIONS);
        return new OkHttpClient.Builder()
                .dispatcher(dispatcher)
                .connectionPool(new ConnectionPool(CONNECTIONS, 1, TimeUnit.MINUTES))
                .protocols(List.of(Protocol.HTTP_1_1))
                .readTimeout(PATIENCE)
                .writeTimeout(PATIENCE)
                .build();
    }

    @Override
    public void put(String key, ByteBuffer bytes) {
        byte[] data = new byte[bytes.remaining()];
        bytes.duplicate().get(data);
        call(
                key,
                () -> client.putObject(PutObjectArgs.builder()
                        .bucket(bucket)
                        .object(key)
                        .data(data, data.length)
                        .build()));
    }

    @Override
    public ByteBuffer get(String key, long offset, int length) {
        ByteBuffer bytes = range(key, offset + "-" + (offset + length - 1)).orElseThrow(() -> missing(key));
        if (bytes.remaining() != length) {
            throw cutShort(key);
        }
        return bytes;
    }

    @Override
    public Optional<ByteBuffer> tail(String key, int length) {
        return range(key, "-" + length);
    }

    private Optional<ByteBuffer> range(String key, String range) {
        GetObjectArgs request = GetObjectArgs.builder()
                .bucket(bucket)
                .object(key)
                .extraHeaders(Map.of("Range", "bytes=" + range))
                .build();
        return call(key, () -> {
            try (InputStream body = client.getObject(request)) {
                return Optional.of(ByteBuffer.wrap(body.readAllBytes()));
            } catch (ErrorResponseException e) {
                if (e.response().code() == 416) {
                    return Optional.of(ByteBuffer.allocate(0));
                }
                if (e.errorResponse().code().equals("NoSuchKey")) {
                    return Optional.empty();
                }
                throw e;
            }
        });
    }

    @Override
    public List<Blob> list(String folder, String after) {
        String prefix = folder.isEmpty() ? "" : folder + "/";
        ListObjectsArgs.Builder request =
                ListObjectsArgs.builder().bucket(bucket).prefix(prefix);
        return call(folder, () -> {
            List<Blob> blobs = new ArrayList<>();
            for (Result<Item> result :
                    client.listObjects((after.isEmpty() ? request : request.startAfter(prefix + after)).build())) {
                Item item = result.get();
                blobs.add(new Blob(
                        item.objectName().substring(prefix.length()),
                        item.size(),
                        item.isDir() ? Instant.EPOCH : item.lastModified().toInstant()));
            }
            blobs.sort(Comparator.comparing(Blob::name));
            return blobs;
        });
    }

    @Override
    public void delete(String key) {
        call(key, () -> {
            client.removeObject(
                    RemoveObjectArgs.builder().bucket(bucket).object(key).build());
            return key;
        });
    }

    @Override
    public String placeOf(String key) {
        return "s3://" + bucket + "/" + key;
    }

    private <T> T call(String key, Call<T> call) {
        try {
            return persistently(call);
        } catch (ErrorResponseException e) {
            if (e.errorResponse().code().equals("NoSuchBucket")) {
                throw noBucket();
            }
            if (!isPassing(e)) {
                throw WeirException.denied("S3 at " + endpoint + " refused " + placeOf(key) + ": "
                        + e.errorResponse().message()
                        + ". Check AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_REGION");
            }
            throw unreachable(e);
        } catch (MinioException | IOException | IllegalStateException e) {
            throw unreachable(e);
        }
    }

    /** A healthy S3 answers a few requests with "try again". Every request here is safe to repeat. */
    private static <T> T persistently(Call<T> call) throws MinioException, IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                return call.make();
            } catch (ErrorResponseException e) {
                if (attempt == ATTEMPTS || !isPassing(e)) {
                    throw e;
                }
            }
            try {
                Thread.sleep(FIRST_PAUSE_MILLIS << (attempt - 1));
            } catch (InterruptedException _) {
                throw Workers.interrupted();
            }
        }
    }

    private static boolean isPassing(ErrorResponseException e) {
        return e.response().code() >= 500 || e.response().code() == 429;
    }

    private WeirException noBucket() {
        return WeirException.notFound("S3 at " + endpoint + " has no bucket " + bucket + "; make it first");
    }

    private WeirException unreachable(Exception cause) {
        return WeirException.unavailable("S3 at " + endpoint + " does not answer", cause);
    }
}
