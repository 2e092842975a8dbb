package dev.weir.server.cluster;

import dev.weir.objects.WeirException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.apache.curator.framework.recipes.leader.LeaderLatch;
import org.apache.curator.framework.recipes.leader.LeaderLatchListener;
import org.apache.curator.framework.recipes.leader.Participant;
import org.apache.curator.utils.CloseableUtils;

/** Chooses the leading metadata server. Two may briefly both think that they lead, so the journal does not trust this. */
public final class Election implements AutoCloseable {
    private final Zoo zoo;
    private final LeaderLatch latch;
    private final String address;

    public Election(Zoo zoo, String address) {
        this.zoo = zoo;
        this.address = address;
        this.latch = new LeaderLatch(zoo.curator(), "/leader", address);
    }

    /** {@code listener} hears, on {@code executor}, whenever this server begins or ceases to lead. */
    public void stand(Consumer<Boolean> listener, Executor executor) {
        latch.addListener(
                new LeaderLatchListener() {
                    @Override
                    public void isLeader() {
                        listener.accept(true);
                    }

                    @Override
                    public void notLeader() {
                        listener.accept(false);
                    }
                },
                executor);
        zoo.call(_ -> {
            latch.start();
            return latch;
        });
    }

    /** While this server thinks that it leads, the node that exists only for as long as it really does. */
    Optional<String> mandate() {
        return latch.hasLeadership() ? Optional.ofNullable(latch.getOurPath()) : Optional.empty();
    }

    /** The metadata servers, the leader first. */
    public List<String> candidates() {
        return zoo.call(_ -> latch.getParticipants().stream()
                .map(Participant::getId)
                .distinct()
                .toList());
    }

    /** The leader, if that is another server and ZooKeeper can say so at once. */
    public Optional<String> otherLeader() {
        try {
            return zoo.curator().getZookeeperClient().isConnected() && !latch.hasLeadership()
                    ? candidates().stream().findFirst().filter(leader -> !leader.equals(address))
                    : Optional.empty();
        } catch (WeirException unknown) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        if (latch.getState() == LeaderLatch.State.STARTED) {
            CloseableUtils.closeQuietly(latch);
        }
    }
}
