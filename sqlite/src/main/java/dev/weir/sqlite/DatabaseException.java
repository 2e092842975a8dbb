package dev.weir.sqlite;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;

/** SQLite failed on one of Weir's index files. */
public final class DatabaseException extends UncheckedIOException {
    DatabaseException(Path file, SQLException cause) {
        super(new IOException(
                file + ": " + cause.getMessage()
                        + ". If that file is damaged, delete it while no command runs; it is built again",
                cause));
    }
}
