package dev.weir.engine.execution;

import dev.weir.osd.Upload;
import java.util.Map;

class LocalExecutorTest extends ExecutorContract {
    @Override
    protected Executor open(Upload upload, Map<String, String> environment) {
        return new Machine(environment).executor(upload);
    }
}
