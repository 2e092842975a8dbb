package dev.weir.engine.execution;

import dev.weir.osd.Upload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Where steps run.
 *
 * @param environment where steps' variables get their values
 */
public record Site(Map<String, String> environment) {
    /** An executor that reads its inputs from an upload, and keeps its outputs there. */
    public Executor executor(Upload upload) {
        return new LocalExecutor(upload, this);
    }

    public Path newScratchFolder() throws IOException {
        String parent = environment.getOrDefault("WEIR_SCRATCH", environment.getOrDefault("TMPDIR", "/tmp"));
        return Files.createTempDirectory(Path.of(parent).toAbsolutePath().normalize(), "weir-");
    }

    public void delete(Path scratchFolder) {
        Scratch.delete(scratchFolder);
    }

    /** Leaves out the environment, which may hold secrets. */
    @Override
    public String toString() {
        return "this machine";
    }
}
