package dev.weir.interchange;

import static java.util.Objects.requireNonNull;

import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.VersionId;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where each version lies in a crate. One version of each name is in {@code project/}, which so looks like the project;
 * any that would collide there goes into the first {@code earlier/N/} with room for it.
 */
final class CrateLayout {
    /** The names taken in one folder, as a file system that ignores case and Unicode form would see them. */
    private record Layer(String prefix, Set<String> files, Set<String> folders) {
        boolean take(String path) {
            String key = Normalizer.normalize(path, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
            List<String> above = new ArrayList<>();
            for (int slash = key.indexOf('/'); slash >= 0; slash = key.indexOf('/', slash + 1)) {
                above.add(key.substring(0, slash));
            }
            if (folders.contains(key) || above.stream().anyMatch(files::contains) || !files.add(key)) {
                return false;
            }
            folders.addAll(above);
            return true;
        }
    }

    private final List<Layer> layers = new ArrayList<>();
    private final Map<VersionId, String> paths = new HashMap<>();

    /** The first layer that may still have room for a name. One that has refused it always will. */
    private final Map<Name, Integer> nextLayer = new HashMap<>();

    private final List<Item> parts = new ArrayList<>();
    private final @Nullable Entry mainWorkflow;

    CrateLayout(Provenance provenance) {
        List<Entry> workflows = provenance.derivations().stream()
                .flatMap(run -> Stream.ofNullable(run.workflowFile()))
                .toList();
        this.mainWorkflow = workflows.isEmpty() ? null : workflows.getLast();
        Stream<Item> first = Stream.concat(provenance.origins().stream(), Stream.ofNullable(mainWorkflow))
                .map(provenance::item);
        Stream<Item> newestFirst = Stream.concat(
                        provenance.items().stream(), workflows.stream().map(provenance::item))
                .sorted(Comparator.comparingLong(item -> -item.commit().number()));
        Stream.concat(first, newestFirst)
                .forEachOrdered(
                        item -> place(item, provenance.isGone(item.entry().name())));
    }

    private void place(Item item, boolean gone) {
        Entry entry = item.entry();
        if (!entry.kind().isData() || entry.content().mode() == Content.Mode.LINK || paths.containsKey(entry.id())) {
            return;
        }
        // Tools that unpack archives take a backslash for a separator.
        String name = entry.name().toString().replace('\\', '_');
        for (int i = nextLayer.getOrDefault(entry.name(), 0); !paths.containsKey(entry.id()); i++) {
            if (i == layers.size()) {
                layers.add(new Layer(i == 0 ? "project/" : "earlier/" + i + "/", new HashSet<>(), new HashSet<>()));
            }
            if ((i > 0 || !gone) && layers.get(i).take(name)) {
                paths.put(entry.id(), layers.get(i).prefix() + name + (item.isFile() ? "" : "/"));
                nextLayer.put(entry.name(), i + 1);
            }
        }
        parts.add(item);
    }

    /** The files and empty folders. A link is only described: unpacked, it could lead anywhere. */
    List<Item> parts() {
        return parts;
    }

    String path(Entry part) {
        return requireNonNull(paths.get(part.id()));
    }

    /** The id of any version in the crate's metadata. */
    String id(Entry version) {
        return paths.containsKey(version.id()) ? Iris.encode(path(version)) : "#" + version.id();
    }

    /** The workflow file of the last run that had one. */
    Optional<Entry> mainWorkflow() {
        return Optional.ofNullable(mainWorkflow);
    }
}
