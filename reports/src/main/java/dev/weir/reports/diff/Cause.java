package dev.weir.reports.diff;

import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Lineage;
import dev.weir.objects.Name;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Something upstream in which two results differ. A side that lacks it is null. */
public record Cause(
        String sentence, @Nullable Entry before, @Nullable Entry after) {
    /** The sources, code, steps and parameters that are not the same in two versions' histories. */
    public static List<Cause> between(Weir weir, Entry before, Entry after) {
        if (before.kind() != Kind.DERIVED || after.kind() != Kind.DERIVED) {
            return List.of();
        }
        UnaryOperator<Entry> names = weir.presentNames();
        Lineage earlier = weir.lineage(List.of(before), Lineage.Direction.UP, Integer.MAX_VALUE)
                .renamed(names);
        Lineage later = weir.lineage(List.of(after), Lineage.Direction.UP, Integer.MAX_VALUE)
                .renamed(names);
        List<Cause> causes = new ArrayList<>();
        Map<Name, Entry> old = roots(earlier);
        roots(later).forEach((name, now) -> {
            Entry then = old.remove(name);
            if (then == null) {
                causes.add(new Cause(now + " was added", null, now));
            } else if (!then.content().equals(now.content())) {
                causes.add(
                        new Cause(name + " went from version " + then.version() + " to " + now.version(), then, now));
            }
        });
        old.values().forEach(then -> causes.add(new Cause(then + " is no longer used", then, null)));
        Map<String, String> was = parameters(earlier);
        parameters(later).forEach((name, value) -> {
            if (!value.equals(was.get(name))) {
                causes.add(new Cause(
                        "parameter " + name + " went from " + was.getOrDefault(name, "nothing") + " to " + value,
                        null,
                        null));
            }
        });
        return List.copyOf(causes);
    }

    /** Results in between only pass a difference on. */
    private static Map<Name, Entry> roots(Lineage lineage) {
        Map<Name, Entry> roots = new TreeMap<>();
        lineage.versions().stream()
                .filter(entry -> entry.kind() != Kind.DERIVED)
                .forEach(entry -> roots.merge(
                        entry.name(), entry, BinaryOperator.maxBy(Comparator.comparingInt(Entry::version))));
        return roots;
    }

    private static Map<String, String> parameters(Lineage lineage) {
        Map<String, String> parameters = new TreeMap<>();
        for (Lineage.Node node : lineage.nodes()) {
            if (node instanceof Lineage.RunNode ran) {
                ran.run()
                        .parameters()
                        .forEach((name, value) -> parameters.putIfAbsent(
                                name + " of " + ran.run().job().step(), value));
            }
        }
        return parameters;
    }
}
