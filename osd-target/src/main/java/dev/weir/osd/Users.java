package dev.weir.osd;

import dev.weir.objects.Run;
import dev.weir.objects.VersionId;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** The far ends of {@code used-by} links: runs, and the versions of processes and workflows. */
public record Users(List<UUID> runs, List<VersionId> versions) {
    /** The one form in which indexes keep both kinds of user. No version has the number 0, so that marks a run. */
    public static VersionId idOf(Run run) {
        return new VersionId(run.id(), 0);
    }

    public static boolean isRun(VersionId user) {
        return user.number() == 0;
    }

    public static Users of(List<VersionId> ids) {
        Users users = new Users(new ArrayList<>(), new ArrayList<>());
        for (VersionId id : ids) {
            if (isRun(id)) {
                users.runs.add(id.object());
            } else {
                users.versions.add(id);
            }
        }
        return users;
    }
}
