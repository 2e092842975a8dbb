package dev.weir.engine.execution;

import dev.weir.content.PieceSink;
import dev.weir.content.PieceSource;
import dev.weir.engine.definition.StepVariables;
import dev.weir.osd.Upload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** This machine, as a site for steps. */
public record Machine(Supplier<Map<String, String>> variables, Confinement confinement, Optional<String> variablesFile)
        implements Site {
    public Machine(Map<String, String> environment) {
        this(() -> environment, Confinement.NONE, Optional.empty());
    }

    @Override
    public Map<String, String> environment() {
        return variables.get();
    }

    @Override
    public Executor executor(Upload upload) {
        return executor(upload, upload);
    }

    public Executor executor(PieceSource inputs, PieceSink results) {
        return new LocalExecutor(inputs, results, this);
    }

    @Override
    public int processors(int asked) {
        return asked == 0 ? Runtime.getRuntime().availableProcessors() : asked;
    }

    @Override
    public long memory() {
        return Host.memory();
    }

    @Override
    public boolean isQueue() {
        return false;
    }

    /** The part of an environment that says where software and scratch space are. */
    public static Map<String, String> ambientPartOf(Map<String, String> environment) {
        Map<String, String> ambient = new HashMap<>(environment);
        ambient.keySet().removeIf(variable -> !StepVariables.isAmbient(variable) && !variable.equals("WEIR_SCRATCH"));
        return ambient;
    }

    Path newScratchFolder() throws IOException {
        Map<String, String> environment = environment();
        String parent = environment.getOrDefault("WEIR_SCRATCH", environment.getOrDefault("TMPDIR", "/tmp"));
        Path shared = Path.of(parent).toAbsolutePath().normalize();
        return Files.createTempDirectory(confinement.isNone() ? shared : Confinement.commonFolder(shared), "weir-");
    }
}
