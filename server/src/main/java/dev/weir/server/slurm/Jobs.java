package dev.weir.server.slurm;

import dev.weir.client.wire.Delivery;
import dev.weir.client.wire.Service;
import dev.weir.engine.execution.Task;
import dev.weir.objects.Content;
import dev.weir.objects.Execution;
import dev.weir.objects.Name;
import dev.weir.protocol.ClusterProto;
import java.util.List;
import java.util.Map;

/** A batch job's dealings with the leader. {@code cluster.proto} describes each call. */
public interface Jobs {
    Service<Jobs> SERVICE =
            new Service<>(Jobs.class, ClusterProto.getDescriptor().findServiceByName("Jobs"));

    record Assignment(Task task, Map<String, String> environment, List<String> hidden) {}

    Assignment fetch();

    void report(Execution execution, Map<Name, Content> outputs, Delivery content);
}
