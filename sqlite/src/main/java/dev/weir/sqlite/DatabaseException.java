package dev.weir.sqlite;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.sqlite.SQLiteErrorCode;

/** SQLite failed on one of Weir's index files. */
public final class DatabaseException extends UncheckedIOException {
    private final boolean damage;

    DatabaseException(Path file, SQLException cause) {
        super(new IOException(
                file + ": " + cause.getMessage()
                        + (isDamage(cause)
                                ? ". Nothing is lost with this index: delete it while no command runs, or run `weir verify --repair`"
                                : ""),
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

    /** Whether the file is at fault, and not the disk's room or permissions. */
    public boolean isDamage() {
        return damage;
    }
}
