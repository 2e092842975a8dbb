package dev.weir.osd;

import dev.weir.sqlite.Database;
import dev.weir.sqlite.DatabaseException;
import java.util.function.ToLongFunction;

/**
 * An index in brief. Two that have had the same commits have the same print.
 *
 * @param rows a checksum of every row, or else what is wrong with the file
 */
public record IndexPrint(long position, String rows) {
    /** {@code position} gives the last commit of the file. */
    public static IndexPrint of(Database file, ToLongFunction<Database> position) {
        try {
            return file.inspect(own -> new IndexPrint(position.applyAsLong(own), own.checksum()));
        } catch (DatabaseException e) {
            if (!e.isDamage()) {
                throw e;
            }
            return new IndexPrint(0, String.valueOf(e.getMessage()));
        }
    }
}
