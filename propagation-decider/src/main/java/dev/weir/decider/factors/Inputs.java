package dev.weir.decider.factors;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * Everything that a block of steps reads.
 *
 * @param files by name
 * @param parameters spelled as the steps receive them
 */
public record Inputs(Map<String, Input> files, Map<String, String> parameters) {
    public Inputs {
        files = Collections.unmodifiableMap(new TreeMap<>(files));
        parameters = Collections.unmodifiableMap(new TreeMap<>(parameters));
    }

    public static Inputs of(Collection<Input> files, Map<String, String> parameters) {
        Map<String, Input> named = new TreeMap<>();
        files.forEach(file -> named.put(file.name(), file));
        return new Inputs(named, parameters);
    }

    /** A seed that follows from the contents alone, so that a dry run and the real one draw the same audit. */
    public long seed() {
        StringBuilder text = new StringBuilder();
        files.forEach((name, file) ->
                text.append(name).append('\0').append(file.contentId()).append('\0'));
        parameters.forEach(
                (name, value) -> text.append(name).append('\0').append(value).append('\0'));
        return ByteBuffer.wrap(Input.digest(text.toString().getBytes(UTF_8))).getLong();
    }

    Inputs withFile(String name, byte[] content) {
        Map<String, Input> changed = new TreeMap<>(files);
        changed.put(name, Input.of(name, content));
        return new Inputs(changed, parameters);
    }

    Inputs withParameter(String name, String value) {
        Map<String, String> changed = new TreeMap<>(parameters);
        changed.put(name, value);
        return new Inputs(files, changed);
    }
}
