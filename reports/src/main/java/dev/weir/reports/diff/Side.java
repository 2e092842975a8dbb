package dev.weir.reports.diff;

import dev.weir.client.Weir;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.tables.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** One of two files to compare, which need not be stored. */
public record Side(Content content, Source source) {
    static Side of(Weir weir, Entry version) {
        return new Side(version.content(), Sources.of(weir, version));
    }

    boolean isTable() {
        return Sources.isTable(source.name(), content);
    }

    public byte[] bytes() {
        try (InputStream in = source.bytes().open()) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
