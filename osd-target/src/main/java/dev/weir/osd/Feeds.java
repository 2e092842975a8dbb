package dev.weir.osd;

import dev.weir.objects.Entry;
import dev.weir.objects.FolderPin;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.VersionId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What feeds what within one shard, kept in memory as far as it has been walked. A walk that is repeated follows
 * pointers, where the first made a query for every step.
 */
final class Feeds {
    private static final int MOST_NODES = 1_500_000;

    /** A version, or a run as {@link Users#idOf} has it. */
    private static final class Node {
        final VersionId id;
        final boolean here;
        Node @Nullable [] next;
        List<Pin> folders = List.of();

        @Nullable
        Name name;

        int lastWalk;

        Node(VersionId id, boolean here) {
            this.id = id;
            this.here = here;
        }
    }

    private final Map<VersionId, Node> nodes = new HashMap<>();
    private final AttributeIndex attributes;
    private final Predicate<UUID> owned;
    private long position;
    private int walk;

    Feeds(AttributeIndex attributes, Predicate<UUID> owned) {
        this.attributes = attributes;
        this.owned = owned;
    }

    /** Takes note that the shard has gone from one commit to another, and that these versions have new users. */
    synchronized void advance(long from, long to, List<VersionId> used) {
        moveTo(from);
        position = to;
        for (int i = 0; i < used.size() && !nodes.isEmpty(); i++) {
            Node node = nodes.get(used.get(i));
            if (node != null) {
                node.next = null;
            }
        }
    }

    synchronized void forget() {
        nodes.clear();
    }

    /** Commits that another process has applied may have linked anything. */
    private void moveTo(long shardPosition) {
        if (position != shardPosition || nodes.size() > MOST_NODES) {
            nodes.clear();
            position = shardPosition;
        }
    }

    synchronized Shard.Reach from(List<VersionId> starts, Set<Name> folders, long shardPosition) {
        moveTo(shardPosition);
        walk++;
        Shard.Reach reach = new Shard.Reach(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Deque<Node> frontier = new ArrayDeque<>();
        starts.forEach(start -> meet(node(start), frontier));
        while (!frontier.isEmpty()) {
            Node node = frontier.remove();
            if (!node.here) {
                reach.elsewhere().add(node.id);
                continue;
            }
            for (Node next : node.next == null ? load(node) : node.next) {
                meet(next, frontier);
            }
            if (!Users.isRun(node.id)) {
                reach.versions().add(node.id);
                if (!folders.isEmpty() && nameOf(node).isWithinAny(folders)) {
                    reach.inFolders().add(node.id);
                }
            } else if (!node.folders.isEmpty()) {
                reach.folders().addAll(node.folders);
            }
        }
        return reach;
    }

    private void meet(Node node, Deque<Node> frontier) {
        if (node.lastWalk != walk) {
            node.lastWalk = walk;
            frontier.add(node);
        }
    }

    private Node node(VersionId id) {
        return nodes.computeIfAbsent(id, _ -> new Node(id, owned.test(id.object())));
    }

    private Node[] load(Node node) {
        List<VersionId> next = new ArrayList<>();
        if (Users.isRun(node.id)) {
            List<Pin> outputs = attributes.run(node.id.object()).orElseThrow().outputs();
            outputs.stream().filter(Entry.class::isInstance).forEach(file -> next.add(((Entry) file).id()));
            node.folders = List.copyOf(
                    outputs.stream().filter(FolderPin.class::isInstance).toList());
        } else {
            next.addAll(attributes.usedBy(node.id));
        }
        Node[] loaded = next.stream().map(this::node).toArray(Node[]::new);
        node.next = loaded;
        return loaded;
    }

    private Name nameOf(Node node) {
        if (node.name == null) {
            node.name = attributes
                    .versions(Shard.Span.of(node.id))
                    .getFirst()
                    .entry()
                    .name();
        }
        return node.name;
    }
}
