package dev.weir.engine;

import dev.weir.content.ContentReader;
import dev.weir.metadata.JobRecord;
import dev.weir.metadata.MetadataServer;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Says in plain words why a job needs work, by comparing it with its last good run. */
final class Reasons {
    private static final int MOST_NAMED = 4;

    private final MetadataServer server;
    /** The jobs of a step share their process, and mostly their last one too. */
    private final Map<List<Content>, Set<String>> processDifferences = new HashMap<>();

    Reasons(MetadataServer server) {
        this.server = server;
    }

    String of(Job job, @Nullable JobRecord record) {
        if (record != null && record.failedOn(job.key())) {
            return "it failed last time";
        }
        if (record == null || record.good() == null) {
            return "it had no result yet";
        }
        if (record.madeFrom(job.key())) {
            return "an output was missing";
        }
        Run last = server.targets().run(record.good().run());
        List<String> changes = new ArrayList<>();
        compareProcess(job.process(), last.process(), changes);
        compareParameters(job.parameters(), last.parameters(), changes);
        compareInputs(job.inputs(), last.inputs(), changes);
        if (changes.size() > MOST_NAMED) {
            int more = changes.size() - MOST_NAMED;
            return String.join("; ", changes.subList(0, MOST_NAMED)) + "; and " + more + " more";
        }
        return changes.isEmpty() ? "its outputs were declared differently" : String.join("; ", changes);
    }

    private void compareProcess(ProcessVersion now, Entry then, List<String> changes) {
        if (!now.content().equals(then.content())) {
            processDifferences
                    .computeIfAbsent(
                            List.of(now.content(), then.content()),
                            _ -> now.manifest()
                                    .differencesFrom(
                                            ContentReader.text(server.targets(), then.content(), then.toString())))
                    .forEach(label -> changes.add((label.contains(" ") ? label : "its " + label) + " changed"));
        }
    }

    private static void compareParameters(Map<String, String> now, Map<String, String> then, List<String> changes) {
        Set<String> names = new TreeSet<>(now.keySet());
        names.addAll(then.keySet());
        for (String name : names) {
            if (!Objects.equals(now.get(name), then.get(name))) {
                changes.add("parameter " + name + " changed from " + then.getOrDefault(name, "nothing") + " to "
                        + now.getOrDefault(name, "nothing"));
            }
        }
    }

    private void compareInputs(List<Bundle> now, List<Pin> then, List<String> changes) {
        Map<Name, Pin> earlier = new LinkedHashMap<>();
        then.forEach(pin -> earlier.put(pin.name(), pin));
        for (Bundle input : now) {
            Pin pin = earlier.remove(input.name());
            if (pin == null) {
                changes.add(input.name() + " became an input");
            } else if (!input.matches(pin)) {
                compareFiles(input, server.expand(pin), changes);
            }
        }
        earlier.keySet().forEach(name -> changes.add(name + " is no longer an input"));
    }

    private static void compareFiles(Bundle now, List<Entry> then, List<String> changes) {
        Map<Name, Entry> earlier = new LinkedHashMap<>();
        then.forEach(entry -> earlier.put(entry.name(), entry));
        for (Artifact file : now.files()) {
            Entry entry = earlier.remove(file.name());
            if (entry == null) {
                changes.add(file.name() + " was added");
            } else if (!entry.content().equals(file.content())) {
                changes.add(file.name() + " changed since version " + entry.version());
            }
        }
        earlier.keySet().forEach(name -> changes.add(name + " was removed"));
    }
}
