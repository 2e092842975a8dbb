package dev.weir.folder;

import dev.weir.client.Status;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import java.util.List;

/**
 * What was done to the files of a project folder.
 *
 * @param complaints the files that were left alone because they are edited or in conflict
 */
public record FolderChanges(List<Entry> written, List<Name> deleted, List<Status> complaints) {
    public static final FolderChanges NONE = new FolderChanges(List.of(), List.of(), List.of());
}
