package dev.weir.sqlite;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.sqlite.SQLiteErrorCode;

/** SQLite failed on one of Weir's index files. */
public final class DatabaseException extends UncheckedIOException {
    private static final int LITTLE_ROOM = 64 << 10;

    private final boolean damage;

    DatabaseException(Path file, SQLException cause) {
        super(new IOException(
                file + ": " + cause.getMessage()
                        + (isDamage(cause)
                                ? ". Nothing is lost with this index: delete it while no command runs, or run `weir verify --repair`"
                                : isFull(file) ? ". No space left on device" : ""),
                cause));
        this.damage = isDamage(cause);
    }

    /** Weir's own statements are right, so a plain error means a schema that is not the one it wrote. */
    private static boolean isDamage(SQLException cause) {
        return Stream.of(
                        SQLiteErrorCode.SQLITE_CORRUPT,
                        SQLiteErrorCode.SQLITE_NOTADB,
                        SQLiteErrorCode.SQLITE_ERROR,
                        SQLiteErrorCode.SQLITE_CONSTRAINT)
                .anyMatch(code -> code.code == (cause.getErrorCode() & 0xff));
    }

    /** SQLite calls some writes to a full disk a plain I/O error. */
    private static boolean isFull(Path file) {
        File folder = file.resolveSibling(".").toFile();
        return folder.getTotalSpace() > 0 && folder.getUsableSpace() < LITTLE_ROOM;
    }

    /** Whether the file is at fault, and not the disk's room or permissions. */
    public boolean isDamage() {
        return damage;
    }
}
