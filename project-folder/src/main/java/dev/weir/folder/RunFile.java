package dev.weir.folder;

import dev.weir.client.ProjectLayout;
import dev.weir.objects.Limit;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.NamePattern;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** {@code run.weir.yaml}, the ordinary workflow file in which the {@code run} command keeps its steps. */
final class RunFile {
    static final Name NAME = Name.of("run." + Name.MAIN_WORKFLOW_FILE);

    private static final String STEP_PREFIX = "run/";
    private static final String HEADER = """
            # Steps made by `weir run`. Edit or delete them, or move them to weir.yaml.
            # `weir run` rewrites this file, and does not keep comments.
            """;

    private final Path root;
    private final Map<Object, Object> document = new LinkedHashMap<>();
    private final Map<Object, Object> steps = new LinkedHashMap<>();

    /** Reads the folder's file, which must be valid if it exists. */
    RunFile(Path root) {
        this.root = root;
        LoadSettings asWritten = LoadSettings.builder()
                .setSchema(new FailsafeSchema())
                .setMaxAliasesForCollections(Integer.MAX_VALUE)
                .setCodePointLimit(Limit.WORKFLOW_BYTES.most())
                .build();
        if (Files.exists(NAME.in(root))
                && new Load(asWritten).loadFromString(Workflows.read(root, NAME)) instanceof Map<?, ?> loaded) {
            document.putAll(loaded);
            if (loaded.get("steps") instanceof Map<?, ?> existing) {
                steps.putAll(existing);
            }
        }
        document.put("steps", steps);
    }

    /** The step's name in the project. */
    static Name stepName(String key) {
        return Name.of(STEP_PREFIX + key);
    }

    /** The key for a command: that of the step whose outputs are all among its own, which it replaces, or else a free one. */
    String keyFor(StepRequest command) {
        if (command.name() != null) {
            return command.name();
        }
        Set<String> outputs = new HashSet<>(texts(command.outputs()));
        for (Map.Entry<Object, Object> step : steps.entrySet()) {
            if (step.getValue() instanceof Map<?, ?> fields
                    && fields.get("outputs") instanceof List<?> made
                    && outputs.containsAll(made)) {
                return step.getKey().toString();
            }
        }
        String stem =
                command.outputs().getFirst().base().toString().replace('/', '-').replaceFirst("^\\.+", "");
        stem = stem.substring(Math.max(0, stem.length() - 100));
        String key = stem;
        for (int n = 2; key.isEmpty() || steps.containsKey(key); n++) {
            key = stem + "-" + n;
        }
        return key;
    }

    static Map<String, Object> describe(StepRequest command) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("run", command.line());
        fields.put("dir", command.directory().toString());
        fields.put("code", texts(command.code()));
        fields.put("params", command.parameters());
        fields.put("inputs", texts(command.inputs()));
        fields.put("outputs", texts(command.outputs()));
        fields.values().removeIf(List.of("", List.of(), Map.of())::contains);
        return fields;
    }

    private static List<String> texts(List<NamePattern> names) {
        return new ArrayList<>(names.stream().map(NamePattern::toString).toList());
    }

    /** Sets a step, or takes it out if {@code fields} is null, and saves the file. Gives what the key had before. */
    @Nullable
    Object replace(String key, @Nullable Object fields) {
        Object before = fields == null ? steps.remove(key) : steps.put(key, fields);
        DumpSettings layout = DumpSettings.builder()
                .setDefaultFlowStyle(FlowStyle.BLOCK)
                .setSplitLines(false)
                .setIndicatorIndent(2)
                .setIndentWithIndicator(true)
                .build();
        try {
            // Readers take no lock, so the file changes in one step.
            Path temporary = new ProjectLayout(root).state().resolve(NAME.toString());
            Files.writeString(temporary, HEADER + new Dump(layout).dumpToString(document));
            Files.move(temporary, NAME.in(root), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return before;
    }
}
