package dev.weir.sqlite;

import java.nio.file.Path;
import java.sql.SQLException;

/** SQLite failed on one of Weir's index files. */
public final class DatabaseException extends RuntimeException {
    DatabaseException(Path file, SQLException cause) {
        super(file + ": " + cause.getMessage(), cause);
    }
}
