package dev.weir.engine;

import dev.weir.metadata.LockFile;
import dev.weir.objects.JobId;
import java.util.Optional;

/** Keeps two processes from running one job at once. A claim ends when it is closed or its process dies. */
@FunctionalInterface
public interface Claims {
    Optional<LockFile.Held> tryClaim(JobId job);
}
