package dev.weir.server.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.weir.objects.WeirException;
import java.io.Closeable;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.recipes.cache.CuratorCache;
import org.apache.curator.framework.recipes.nodes.PersistentNode;
import org.apache.zookeeper.CreateMode;

/** The live targets, and which of them owns each shard. */
public final class Members implements AutoCloseable {
    private static final String PATH = "/targets";

    private final CuratorCache cache;

    public Members(Zoo zoo) {
        cache = CuratorCache.build(zoo.curator(), PATH);
        cache.start();
    }

    /** Makes a target a member until the result is closed or the process dies. */
    public static Closeable join(Zoo zoo, String address) {
        zoo.ensure(PATH, "");
        PersistentNode node = new PersistentNode(
                zoo.curator(), CreateMode.EPHEMERAL_SEQUENTIAL, true, PATH + "/target-", address.getBytes(UTF_8));
        node.start();
        zoo.call(_ -> node.waitForInitialCreate(1, TimeUnit.MINUTES));
        return node;
    }

    public List<String> live() {
        return cache.stream()
                .filter(node -> !node.getPath().equals(PATH))
                .map(node -> new String(node.getData(), UTF_8))
                .distinct()
                .sorted()
                .toList();
    }

    public List<String> requireLive() {
        List<String> live = live();
        if (live.isEmpty()) {
            throw WeirException.unavailable(
                    "the cluster has no live target; start one with `weir serve --role target`");
        }
        return live;
    }

    /** By rendezvous hashing, so that a target which joins or leaves moves no shards but its own. */
    static String ownerOf(String project, int shard, List<String> targets) {
        return Collections.max(
                targets,
                Comparator.comparingLong(target -> Hashing.murmur3_128()
                        .hashString(target + "/" + project + "/" + shard, UTF_8)
                        .asLong()));
    }

    @Override
    public void close() {
        cache.close();
    }
}
