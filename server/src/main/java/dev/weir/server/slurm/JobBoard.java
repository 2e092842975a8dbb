package dev.weir.server.slurm;

import dev.weir.client.wire.Delivery;
import dev.weir.content.Location;
import dev.weir.engine.execution.Task;
import dev.weir.engine.execution.TaskResult;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Execution;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.osd.Upload;
import dev.weir.server.storage.Loading;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The tasks of one project that this server is waiting for. */
public final class JobBoard {
    /** A task, with where its content lies and who takes its result. */
    public record Posting(Jobs.Assignment assignment, Upload upload, Consumer<TaskResult> listener) implements Jobs {
        @Override
        public Assignment fetch() {
            return assignment;
        }

        /** Inputs may be outputs of the same wave, which only its upload has. */
        public List<Location> locate(List<Digest> digests) {
            upload.flush();
            return List.copyOf(upload.locate(digests).values());
        }

        @Override
        public void report(Execution execution, Map<Name, Content> outputs, Delivery content) {
            Task task = assignment.task();
            if (!outputs.keySet().stream()
                    .allMatch(name -> task.outputs().stream().anyMatch(output -> output.covers(name)))) {
                throw WeirException.invalid("a job may report only its declared outputs");
            }
            Loading.unpack(content, upload);
            listener.accept(new TaskResult(task.id(), execution, outputs));
        }
    }

    private final Map<UUID, Posting> postings = new ConcurrentHashMap<>();

    void post(Posting posting) {
        postings.put(posting.assignment.task().id(), posting);
    }

    void remove(Posting posting) {
        postings.remove(posting.assignment.task().id(), posting);
    }

    public Posting find(UUID task) {
        return Optional.ofNullable(postings.get(task))
                .orElseThrow(() -> WeirException.unavailable("it is not waiting for this job"));
    }
}
