package dev.weir.metadata;

import dev.weir.objects.Change;
import dev.weir.objects.FolderPin;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.osd.Users;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Fields;
import dev.weir.sqlite.Table;
import dev.weir.sqlite.Tuple;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Who used each folder, and as of which commit. A folder's files get no {@code used-by} link of their own, which would
 * cost space for every file on every run.
 */
final class FolderUseIndex {
    /** Folder, commit and user. */
    private final Table uses;

    private final Table folders;

    FolderUseIndex(Database database) {
        uses = database.table('u');
        folders = database.table('U');
    }

    void apply(Change change) {
        if (change instanceof Run run) {
            add(run.inputs(), Users.idOf(run));
        } else if (change instanceof Version version) {
            add(version.used(), version.id());
        }
    }

    private void add(List<Pin> pins, VersionId user) {
        for (Pin pin : pins) {
            if (pin instanceof FolderPin folder) {
                uses.add(new Tuple().add(folder.name()).add(folder.asOf()).add(user));
                folders.add(new Tuple().add(folder.name()));
            }
        }
    }

    /** Those who used a folder above a name during a span. A pin's own exceptions may still leave the name out. */
    List<VersionId> during(NameIndex.Span span) {
        List<VersionId> users = new ArrayList<>();
        for (Name folder = span.entry().name().parent(); !folder.isRoot(); folder = folder.parent()) {
            users.addAll(uses.under(new Tuple().add(folder))
                    .from(new Tuple().add(folder).add(span.since()))
                    .through(new Tuple().add(folder).add(span.until() - 1))
                    .skipping(Long.BYTES)
                    .list(Fields::version));
        }
        return users;
    }

    Set<Name> folders() {
        return new HashSet<>(folders.all().list(Fields::name));
    }
}
