package dev.weir.server;

import dev.weir.client.Weir;
import dev.weir.node.ClientContract;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"whole", "cluster"})
class ServerClientTest extends ClientContract {
    private static Lab lab;

    @Parameter
    String kind;

    @BeforeParameterizedClassInvocation
    static void start(String kind, @TempDir Path folder) throws Exception {
        lab = kind.equals("whole") ? Lab.whole(folder) : Lab.cluster(folder);
    }

    @AfterParameterizedClassInvocation
    static void stop() throws IOException {
        lab.close();
    }

    @Override
    protected Weir create(Path folder) {
        return lab.newProject();
    }
}
