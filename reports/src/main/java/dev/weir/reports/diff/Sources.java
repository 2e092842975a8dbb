package dev.weir.reports.diff;

import dev.weir.client.Weir;
import dev.weir.content.ContentReader;
import dev.weir.content.PieceSource;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.tables.Format;
import dev.weir.tables.Source;
import java.util.stream.IntStream;

/** Stored versions as the readers of tables and text take them. */
public final class Sources {
    private Sources() {}

    public static Source of(Weir weir, Entry version) {
        return of(weir.pieces(), version);
    }

    public static Source of(PieceSource pieces, Entry version) {
        return new Source(
                version.name().toString(), () -> new ContentReader(pieces, version.content(), version.toString()));
    }

    public static boolean isTable(Entry version) {
        return isTable(version.name().toString(), version.content());
    }

    static boolean isTable(String name, Content content) {
        return content.mode() != Content.Mode.LINK && Format.isTable(name);
    }

    /** As for git, text is what has no zero byte near its start. */
    public static boolean isText(byte[] start) {
        return IntStream.range(0, Math.min(start.length, 8000)).allMatch(i -> start[i] != 0);
    }
}
