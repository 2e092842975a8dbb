package dev.weir.metadata;

import dev.weir.objects.Change;
import dev.weir.objects.FolderPin;
import dev.weir.objects.Guids;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.osd.Users;
import dev.weir.sqlite.Database;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Who used each folder, and as of which commit. A folder's files get no {@code used-by} link of their own, which would
 * cost space for every file on every run.
 */
final class FolderUseIndex {
    static final String SCHEMA = """
            CREATE TABLE folder_uses (folder TEXT, as_of INTEGER, user BLOB, user_number INTEGER,
                PRIMARY KEY (folder, as_of, user, user_number)) WITHOUT ROWID;
            """;

    private final Database database;

    FolderUseIndex(Database database) {
        this.database = database;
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
                database.update(
                        "INSERT OR IGNORE INTO folder_uses VALUES (?, ?, ?, ?)",
                        folder.name().toString(),
                        folder.asOf(),
                        Guids.toBytes(user.object()),
                        user.number());
            }
        }
    }

    /** Those who used a folder above a name during a span. A pin's own exceptions may still leave the name out. */
    List<VersionId> during(NameIndex.Span span) {
        List<VersionId> users = new ArrayList<>();
        for (Name folder = span.entry().name().parent(); !folder.isRoot(); folder = folder.parent()) {
            users.addAll(database.list(
                    "SELECT user, user_number FROM folder_uses WHERE folder = ? AND as_of >= ? AND as_of < ?",
                    Users::readId,
                    folder.toString(),
                    span.since(),
                    span.until()));
        }
        return users;
    }

    Set<Name> folders() {
        return new HashSet<>(
                database.list("SELECT DISTINCT folder FROM folder_uses", row -> Name.trusted(row.getString(1))));
    }
}
