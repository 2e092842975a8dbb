package dev.weir.server;

import dev.weir.client.Weir;
import dev.weir.node.ClientContract;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(named = "weir.servers", matches = ".+")
class S3ClusterClientTest extends ClientContract {
    private static RealProgram s3;
    private static Lab lab;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        s3 = new RealProgram(folder.resolve("s3"), "s3");
        lab = Lab.cluster(folder, "s3://weir/cluster", s3.variables());
    }

    @AfterAll
    static void stop() throws Exception {
        try (RealProgram program = s3;
                Lab cluster = lab) {
            // Either is null if it did not start.
        }
    }

    @Override
    protected Weir create(Path folder) {
        return lab.newProject();
    }
}
