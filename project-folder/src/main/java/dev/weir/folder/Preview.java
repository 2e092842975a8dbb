package dev.weir.folder;

import dev.weir.client.Status;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Report;
import java.util.List;

/**
 * What a sync would do.
 *
 * @param toStore the files that are new or changed
 * @param toRemove those that have vanished from a tracked folder
 * @param toWrite those that the folder lacks, or has an older state of
 */
public record Preview(
        List<Name> toStore, List<Name> toRemove, List<Name> toWrite, Report report, List<Status> complaints) {}
