package dev.weir.sqlite;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.sqlite.JDBC;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;

/** Statements on one SQLite file. It waits for other writers for as long as they take. */
final class Connection implements AutoCloseable {
    @FunctionalInterface
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Path file;
    private final SQLiteConnection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    Connection(Path file) {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(Integer.MAX_VALUE);
        // A power cut may lose the last transactions, which the journal replays, but never corrupts the file.
        config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
        // A block's earlier states have sound checksums too, so they are wiped as they are freed.
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        config.setGetGeneratedKeys(false);
        config.setCacheSize(-32 * 1024);
        this.file = file;
        try {
            this.connection = JDBC.createConnection("jdbc:sqlite:" + file.toUri(), config.toProperties());
        } catch (SQLException e) {
            throw new DatabaseException(file, e);
        }
    }

    Path file() {
        return file;
    }

    /** Readers then never wait for a writer. SQLite does not wait for the lock that this takes, whatever its time-out. */
    void writeAhead() {
        // Busy pages are then copied back once for many of their changes.
        number("PRAGMA wal_autocheckpoint = 8000");
        while (true) {
            try (PreparedStatement pragma = connection.prepareStatement("PRAGMA journal_mode = WAL")) {
                pragma.execute();
                return;
            } catch (SQLException e) {
                if (e.getErrorCode() != SQLiteErrorCode.SQLITE_BUSY.code) {
                    throw new DatabaseException(file, e);
                }
            }
            LockSupport.parkNanos(1_000_000);
        }
    }

    /** One flipped bit in its header makes a file read-only, which would otherwise show only once a commit had been made. */
    void requireWritable() {
        try (Statement probe = connection.createStatement()) {
            connection.setBusyTimeout(0);
            try {
                probe.executeUpdate("DELETE FROM blocks WHERE 0");
            } finally {
                connection.setBusyTimeout(Integer.MAX_VALUE);
            }
        } catch (SQLException e) {
            if (e.getErrorCode() == SQLiteErrorCode.SQLITE_READONLY.code && Files.isWritable(file)) {
                throw damaged("its header is damaged");
            }
        }
    }

    void update(String sql, Object... arguments) {
        try {
            bind(sql, arguments).executeUpdate();
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    /** The first row of a query. Until {@code reader} returns, all other queries see the file as this one does. */
    <T> Optional<T> find(String sql, RowReader<T> reader, Object... arguments) {
        try (ResultSet rows = bind(sql, arguments).executeQuery()) {
            return rows.next() ? Optional.of(reader.read(rows)) : Optional.empty();
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    long number(String sql, Object... arguments) {
        return find(sql, row -> row.getLong(1), arguments).orElseThrow();
    }

    void restoreFrom(Path other) {
        try {
            int status = connection.getDatabase().restore("main", other.toString(), null);
            if (status != SQLiteErrorCode.SQLITE_OK.code) {
                throw new SQLException("it cannot be replaced", null, status);
            }
        } catch (SQLException e) {
            throw new DatabaseException(file, e);
        }
    }

    DatabaseException damaged(String how) {
        return new DatabaseException(file, new SQLException(how, null, SQLiteErrorCode.SQLITE_CORRUPT.code));
    }

    private PreparedStatement bind(String sql, Object[] arguments) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i]);
        }
        return statement;
    }

    private DatabaseException failed(String sql, SQLException cause) {
        // The driver closes a statement that fails.
        statements.remove(sql);
        return new DatabaseException(file, cause);
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw new DatabaseException(file, e);
        }
    }
}
