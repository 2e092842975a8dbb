package dev.weir.web;

import static java.util.Objects.requireNonNull;

import dev.weir.objects.Entry;
import dev.weir.objects.Lineage;
import dev.weir.objects.Name;
import dev.weir.objects.Run;
import dev.weir.reports.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Makes a lineage small enough to read. The runs of a {@code foreach} step become one box, as do a folder's many files.
 * Beyond a number of boxes, only those nearest the origins are kept.
 */
final class Folding {
    private static final int MOST_APART = 4;
    private static final int MOST_BOXES = 120;

    /** One box, which stands for one or more nodes. */
    record Group(String id, String title, String note, String state, boolean origin, Url link) {}

    /** A node with its id, which is spelled anew each time it is asked for. */
    private record Member(String id, Lineage.Node node) {}

    final Map<String, Group> groups = new LinkedHashMap<>();
    final Set<List<String>> edges = new LinkedHashSet<>();
    final int nodes;
    final int leftOut;

    private final Labels labels;

    Folding(Lineage lineage, Labels labels) {
        this.labels = labels;
        this.nodes = lineage.nodes().size();
        Set<String> origins =
                lineage.origins().stream().map(entry -> entry.id().toString()).collect(Collectors.toSet());
        Map<String, List<Member>> families = new LinkedHashMap<>();
        for (Lineage.Node node : lineage.nodes()) {
            Member member = new Member(node.id(), node);
            String family = origins.size() == 1 && origins.contains(member.id) ? member.id : family(member);
            families.computeIfAbsent(family, _ -> new ArrayList<>()).add(member);
        }
        Map<String, List<Lineage.Node>> members = new LinkedHashMap<>();
        Map<String, String> groupOf = new HashMap<>();
        families.forEach((family, all) -> all.forEach(member -> {
            String id = all.size() > MOST_APART ? family : member.id;
            members.computeIfAbsent(id, _ -> new ArrayList<>()).add(member.node);
            groupOf.put(member.id, id);
        }));
        lineage.edges()
                .forEach(edge -> edges.add(
                        List.of(requireNonNull(groupOf.get(edge.from())), requireNonNull(groupOf.get(edge.to())))));
        Set<String> starts =
                origins.stream().map(id -> requireNonNull(groupOf.get(id))).collect(Collectors.toSet());
        Set<String> kept = nearest(starts);
        leftOut = members.size() - kept.size();
        edges.removeIf(edge -> !kept.containsAll(edge) || edge.get(0).equals(edge.get(1)));
        members.forEach((id, all) -> {
            if (kept.contains(id)) {
                groups.put(id, group(id, all, starts.contains(id)));
            }
        });
    }

    private static String family(Member member) {
        if (member.node instanceof Lineage.RunNode ran) {
            return ran.run().job().match().isEmpty()
                    ? member.id
                    : "step " + ran.run().job().step();
        }
        Entry entry = ((Lineage.VersionNode) member.node).entry();
        Name folder = entry.name().parent();
        return folder.isRoot() || !entry.kind().isData() ? member.id : entry.kind() + " " + folder;
    }

    private Set<String> nearest(Set<String> starts) {
        Map<String, List<String>> neighbours = new HashMap<>();
        for (List<String> edge : edges) {
            neighbours.computeIfAbsent(edge.get(0), _ -> new ArrayList<>()).add(edge.get(1));
            neighbours.computeIfAbsent(edge.get(1), _ -> new ArrayList<>()).add(edge.get(0));
        }
        Set<String> kept = new LinkedHashSet<>();
        for (Deque<String> frontier = new ArrayDeque<>(starts); !frontier.isEmpty() && kept.size() < MOST_BOXES; ) {
            String id = frontier.remove();
            if (kept.add(id)) {
                frontier.addAll(neighbours.getOrDefault(id, List.of()));
            }
        }
        return kept;
    }

    private Group group(String id, List<Lineage.Node> all, boolean origin) {
        if (all.getFirst() instanceof Lineage.RunNode first) {
            Run run = first.run();
            return all.size() == 1
                    ? new Group(
                            id,
                            run.job().toString(),
                            Words.of(run.outcome()) + " in #" + run.commit(),
                            "run",
                            false,
                            Url.run(run))
                    : new Group(
                            id,
                            run.job().step(),
                            all.size() + " runs",
                            "run",
                            false,
                            Url.to("browse").with("q", "\"process:" + run.job().step() + "\""));
        }
        List<Entry> versions =
                all.stream().map(node -> ((Lineage.VersionNode) node).entry()).toList();
        Entry first = versions.getFirst();
        List<String> states = versions.stream().map(labels::of).toList();
        String state = states.stream()
                .filter(label -> !label.equals("current"))
                .findFirst()
                .orElse("current");
        if (all.size() == 1) {
            return new Group(
                    id,
                    first.toString(),
                    state.equals("accepted") ? "its update is held" : state,
                    state,
                    origin,
                    Url.object(first));
        }
        int alike = Collections.frequency(states, state);
        String note = all.size() + " versions, " + (alike == all.size() ? "all" : alike) + " " + state;
        return new Group(
                id,
                first.name().parent() + "/",
                note,
                state,
                origin,
                Url.folder(first.name().parent()));
    }
}
