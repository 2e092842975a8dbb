package dev.weir.node;

import dev.weir.client.Settings;
import dev.weir.client.Weir;
import java.nio.file.Path;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(ints = {1, 3})
class FolderClientTest extends ClientContract {
    @Parameter
    int targets;

    @Override
    protected Weir create(Path folder) {
        return Weir.create(
                folder.toString(), Settings.defaults().withTargets(targets).withAuthor("lab"));
    }
}
