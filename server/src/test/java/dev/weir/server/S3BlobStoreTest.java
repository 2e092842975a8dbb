package dev.weir.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Maps;
import dev.weir.client.Archive;
import dev.weir.client.Replication;
import dev.weir.client.Settings;
import dev.weir.client.Weir;
import dev.weir.content.FileTree;
import dev.weir.node.Backup;
import dev.weir.objects.propagation.Progress;
import dev.weir.osd.BlobStore;
import dev.weir.osd.BlobStoreContract;
import dev.weir.osd.S3BlobStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIfSystemProperty(named = "weir.servers", matches = ".+")
@ParameterizedClass(name = "{0}")
@ValueSource(strings = {"MinIO", "SeaweedFS"})
class S3BlobStoreTest extends BlobStoreContract {
    private static RealProgram s3;
    private static Map<String, String> variables;

    private final String address = "s3://weir/" + UUID.randomUUID();

    @Parameter
    String product;

    @BeforeParameterizedClassInvocation
    static void start(String product, @TempDir Path folder) throws Exception {
        s3 = product.equals("MinIO") ? new RealProgram(folder, "s3") : new RealProgram(folder, "--seaweedfs", "s3");
        variables = s3.variables();
    }

    @AfterParameterizedClassInvocation
    static void stop() throws Exception {
        s3.close();
    }

    @Override
    protected BlobStore open() {
        return S3BlobStore.open(address, variables);
    }

    @Test
    void aMissingBucketIsNamed() {
        assertThatThrownBy(() -> S3BlobStore.open("s3://absent/x", variables))
                .hasMessageContaining("has no bucket absent");
    }

    @ParameterizedTest
    @ValueSource(strings = {"AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"})
    void aWrongKeyIsNamedAndNotShown(String variable) {
        Map<String, String> wrong = new HashMap<>(variables);
        wrong.put(variable, "mistyped");
        assertThatThrownBy(() -> S3BlobStore.open(address, wrong))
                .hasMessageContainingAll("refused", variable)
                .hasMessageNotContaining("mistyped")
                .hasMessageNotContaining("null");
    }

    @Test
    void theRegionNeedNotBeGiven() {
        S3BlobStore.open(address, Maps.filterKeys(variables, name -> !name.equals("AWS_REGION")))
                .put("a", UTF_8.encode("x"));
        assertThat(open().text("a")).contains("x");
    }

    @Test
    void aStoreInAFolderKeepsItsContentInTheBucketAndRebuildsItsIndexFromThere(@TempDir Path folder)
            throws IOException {
        byte[] bytes = new byte[3 << 20];
        new Random(1).nextBytes(bytes);
        try (Weir weir = Weir.create(folder.toString(), Settings.of(variables).withBlobs(address))) {
            weir.put("a", bytes);
            weir.put("weir.yaml", "steps: {copy: {run: cp a b, inputs: [a], outputs: [b]}}".getBytes(UTF_8));
        }
        assertThat(folder.resolve("packs")).isEmptyDirectory();
        for (Path index : FileTree.children(folder.resolve("index"))) {
            Files.delete(index);
        }
        try (Weir weir = Weir.open(folder.toString(), Settings.of(variables))) {
            assertThat(weir.read("b")).hasBinaryContent(bytes);
        }
    }

    @Test
    void aBackupInTheBucketIsContinuedAndRestored(@TempDir Path folder) {
        try (Weir weir = Weir.create(folder.resolve("store"));
                Weir restored = Weir.create(folder.resolve("restored"))) {
            for (String text : List.of("one", "two")) {
                weir.put("a", text.getBytes(UTF_8));
                try (Backup backup = Backup.open(address, variables, true)) {
                    assertThat(new Replication(Archive.of(weir), backup).run(Progress.NONE))
                            .isEqualTo(1);
                }
            }
            try (Backup backup = Backup.open(address, variables, false)) {
                new Replication(backup, Archive.of(restored)).run(Progress.NONE);
            }
            assertThat(restored.read("a@1")).hasContent("one");
            assertThat(restored.log(".", 9)).isEqualTo(weir.log(".", 9));
        }
    }
}
