package dev.weir.server.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.content.Workers;
import dev.weir.objects.WeirException;
import dev.weir.server.access.ServerKey;
import dev.weir.server.rpc.Log;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.api.ACLProvider;
import org.apache.curator.framework.state.SessionConnectionStateErrorPolicy;
import org.apache.curator.retry.RetryUntilElapsed;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs;
import org.apache.zookeeper.data.ACL;
import org.apache.zookeeper.data.Stat;

/** A session with ZooKeeper. Every node that it makes can be read and changed only with the cluster's key. */
public final class Zoo implements AutoCloseable {
    /** A dead leader's successor takes over this long after it, and up to one of ZooKeeper's ticks. */
    private static final int SESSION_MILLIS = 5000;

    private static final int RETRY_MILLIS = 8000;
    private static final int SECONDS_TO_CONNECT = 15;

    @FunctionalInterface
    interface Operation<T> {
        T on(CuratorFramework zoo) throws Exception;
    }

    private final CuratorFramework curator;
    private final String ensemble;

    /** {@code address} is {@code HOST:PORT[,HOST:PORT][/PATH]}. The default path is {@code /weir}. */
    public Zoo(String address, ServerKey key, Log log) {
        String[] parts = address.split("/", 2);
        ensemble = parts[0];
        curator = CuratorFrameworkFactory.builder()
                .connectString(ensemble)
                .namespace(parts.length == 1 || parts[1].isEmpty() ? "weir" : parts[1])
                .ensembleTracker(false)
                .dontUseContainerParents()
                .sessionTimeoutMs(SESSION_MILLIS)
                .connectionTimeoutMs(SESSION_MILLIS)
                .retryPolicy(new RetryUntilElapsed(RETRY_MILLIS, 200))
                .connectionStateErrorPolicy(new SessionConnectionStateErrorPolicy())
                .authorization("digest", ("weir:" + key.derive("zookeeper")).getBytes(UTF_8))
                .aclProvider(new ACLProvider() {
                    @Override
                    public List<ACL> getDefaultAcl() {
                        return ZooDefs.Ids.CREATOR_ALL_ACL;
                    }

                    @Override
                    public List<ACL> getAclForPath(String path) {
                        return getDefaultAcl();
                    }
                })
                .build();
        curator.getConnectionStateListenable().addListener((_, state) -> log.info("zookeeper", "state", state));
        curator.start();
        if (!call(zoo -> zoo.blockUntilConnected(SECONDS_TO_CONNECT, TimeUnit.SECONDS))) {
            close();
            throw WeirException.unavailable("cannot reach ZooKeeper at " + ensemble);
        }
    }

    CuratorFramework curator() {
        return curator;
    }

    <T> T call(Operation<T> operation) {
        try {
            return operation.on(curator);
        } catch (InterruptedException _) {
            throw Workers.interrupted();
        } catch (KeeperException.NoAuthException _) {
            throw WeirException.denied(
                    "ZooKeeper at " + ensemble + " holds a cluster with another " + ServerKey.VARIABLE);
        } catch (KeeperException.BadVersionException | KeeperException.NoNodeException _) {
            throw WeirException.unavailable("another metadata server has taken over");
        } catch (Exception e) {
            throw WeirException.unavailable("ZooKeeper at " + ensemble + " does not answer", e);
        }
    }

    /** A node's text, with its version in {@code stat}. */
    Optional<String> read(String path, Stat stat) {
        return call(zoo -> {
            try {
                return Optional.of(new String(zoo.getData().storingStatIn(stat).forPath(path), UTF_8));
            } catch (KeeperException.NoNodeException _) {
                return Optional.empty();
            }
        });
    }

    /** Makes a node unless it is there, and gives the text that it has then. */
    String ensure(String path, String text) {
        return call(zoo -> {
            try {
                zoo.create().creatingParentsIfNeeded().forPath(path, text.getBytes(UTF_8));
                return text;
            } catch (KeeperException.NodeExistsException _) {
                return new String(zoo.getData().forPath(path), UTF_8);
            }
        });
    }

    @Override
    public void close() {
        curator.close();
    }
}
