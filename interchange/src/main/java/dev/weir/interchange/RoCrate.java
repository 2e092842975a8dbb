package dev.weir.interchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.client.Weir;
import dev.weir.content.ContentReader;
import dev.weir.content.PieceSource;
import dev.weir.content.ReadAhead;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Progress;
import dev.weir.reports.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;

/** Writes a Workflow Run RO-Crate: the data, code and workflow files of a lineage, and the metadata that joins them. */
public final class RoCrate {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Weir weir;
    private final Provenance provenance;
    private final Deposit deposit;
    private final boolean allowPrivate;
    private final CrateLayout layout;
    private final Map<Entry, byte[]> redacted = new LinkedHashMap<>();

    /**
     * Data and code are never altered, so a file that shows something private is refused, unless {@code allowPrivate}.
     */
    public RoCrate(Weir weir, Provenance provenance, Deposit deposit, boolean allowPrivate) {
        this.weir = weir;
        this.provenance = provenance;
        this.deposit = deposit;
        this.allowPrivate = allowPrivate;
        this.layout = new CrateLayout(provenance);
        for (Item part : layout.parts()) {
            if (part.isFile() && part.entry().name().isWorkflowFile()) {
                String stored = Gathering.text(weir, part.entry());
                String kept = provenance.redaction().workflow(stored);
                if (!kept.equals(stored)) {
                    redacted.put(part.entry(), kept.getBytes(UTF_8));
                }
            }
        }
    }

    /** The workflow files whose copies differ from what is stored. */
    public List<Entry> redacted() {
        return List.copyOf(redacted.keySet());
    }

    /** Writes an archive if the place ends in {@code .zip}, and otherwise a folder. */
    public void write(Delivery delivery, Progress progress) throws IOException {
        if (!delivery.place().toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
            delivery.deliver(true, draft -> fill(Files.createDirectory(draft), progress));
            return;
        }
        // Unlike ZipOutputStream, this keeps executable bits. Without temporary files it holds entries in memory.
        Map<String, Boolean> options = Map.of("create", true, "useTempFile", true, "enablePosixFileAttributes", true);
        delivery.deliver(false, draft -> {
            try (FileSystem zip = FileSystems.newFileSystem(draft, options)) {
                fill(zip.getPath("/"), progress);
            }
        });
    }

    private void fill(Path root, Progress progress) throws IOException {
        long total = layout.parts().stream()
                .mapToLong(part -> part.entry().content().size())
                .sum();
        long done = 0;
        byte[] buffer = new byte[BUFFER_BYTES];
        PieceSource pieces = ReadAhead.of(
                weir.pieces(),
                layout.parts().stream().map(part -> part.entry().content()).toList());
        for (Item part : layout.parts()) {
            Entry entry = part.entry();
            Path path = root.resolve(layout.path(entry));
            Files.createDirectories(part.isFile() ? requireNonNull(path.getParent()) : path);
            if (part.isFile()) {
                long before = done;
                copy(entry, pieces, path, buffer, copied -> progress.copied(Math.min(before + copied, total), total));
                done += entry.content().size();
            }
        }
        try (Writer out = Files.newBufferedWriter(root.resolve(CrateMetadata.FILE))) {
            Json.writeIndented(new CrateMetadata(weir, provenance, layout, redacted).document(deposit), out);
        }
    }

    private void copy(Entry file, PieceSource pieces, Path path, byte[] buffer, LongConsumer progress)
            throws IOException {
        byte[] changed = redacted.get(file);
        Inspection inspection = new Inspection(provenance.redaction());
        try (InputStream in = changed == null
                        ? new ContentReader(pieces, file.content(), file.toString())
                        : new ByteArrayInputStream(changed);
                OutputStream out = Files.newOutputStream(path, StandardOpenOption.CREATE_NEW)) {
            long copied = 0;
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                Optional<String> finding = allowPrivate ? Optional.empty() : inspection.next(buffer, length);
                if (finding.isPresent()) {
                    throw WeirException.conflict(file + " holds " + finding.get()
                            + "; take that out and `weir sync`, or pass --allow-private to export the file as it is");
                }
                out.write(buffer, 0, length);
                copied += length;
                progress.accept(copied);
            }
        }
        if (file.content().mode() == Content.Mode.EXECUTABLE) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
        }
    }
}
