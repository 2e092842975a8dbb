package dev.weir.rows.sql;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Writes rows so that a reader which must guess the separator and the comments still reads them as they were meant. */
final class ResultFile implements Closeable {
    private static final String SPECIAL = ",;|\t\"\r\n";

    private final Path path;
    private final Writer out;
    private final char separator;

    ResultFile(Path path) throws IOException {
        Path folder = path.toAbsolutePath().getParent();
        if (folder != null) {
            Files.createDirectories(folder);
        }
        String name = path.toString().toLowerCase(Locale.ROOT);
        this.path = path;
        this.separator = name.endsWith(".tsv") || name.endsWith(".tab") ? '\t' : ',';
        this.out = Files.newBufferedWriter(path);
    }

    void write(List<String> cells) {
        try {
            for (int i = 0; i < cells.size(); i++) {
                String cell = cells.get(i);
                boolean quoted = cell.startsWith("#")
                        || (i == 0 && cells.stream().allMatch(String::isEmpty))
                        || hasSpecial(cell);
                out.write(quoted ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
                out.write(i + 1 < cells.size() ? separator : '\n');
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + path + ": " + e.getMessage(), e);
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    private static boolean hasSpecial(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (SPECIAL.indexOf(cell.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }
}
