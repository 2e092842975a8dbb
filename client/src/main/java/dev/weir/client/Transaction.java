package dev.weir.client;

import dev.weir.content.ContentWriter;
import dev.weir.content.FileStamp;
import dev.weir.content.FileTree;
import dev.weir.content.LocalFiles;
import dev.weir.content.PieceSink;
import dev.weir.objects.Attributes;
import dev.weir.objects.Content;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Progress;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Changes that take effect together or not at all. One that is dropped without a commit leaves no trace. */
public final class Transaction {
    private final Staging staging;
    private final List<Edit> edits = new ArrayList<>();
    private boolean awaited;

    Transaction(Staging staging) {
        this.staging = staging;
    }

    /** Stores a file, or makes a stored folder hold exactly a folder's files. Links inside a folder stay links. */
    public Transaction put(String name, Path source, Attributes attributes) {
        return put(Name.of(name), source, attributes, FileTree.Exclusions.DEFAULT, Progress.NONE);
    }

    public Transaction put(
            Name name, Path source, Attributes attributes, FileTree.Exclusions exclusions, Progress progress) {
        if (!Files.exists(source)) {
            throw WeirException.notFound("there is no file " + source);
        }
        try {
            if (!Files.isRegularFile(source) && !Files.isDirectory(source)) {
                try (InputStream pipe = Files.newInputStream(source)) {
                    return put(name.toString(), pipe, attributes);
                }
            }
            Path real = source.toRealPath();
            Map<Name, FileStamp> files = FileTree.list(real, name.requireData(), exclusions);
            if (Files.isDirectory(real)) {
                edits.add(new Edit.Prune(name, files.keySet()));
                edits.add(new Edit.Track(name));
            }
            LocalFiles.store(files, file -> file.rebase(name, Name.ROOT).in(real), staging, progress)
                    .forEach((file, read) -> edits.add(new Edit.Put(file, read.content(), attributes)));
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Stores all that is left of a stream, which the caller closes. */
    public Transaction put(String name, InputStream bytes, Attributes attributes) {
        Name checked = Name.of(name).requireData();
        try {
            Content content = new ContentWriter(staging, bytes.available())
                    .writeAll(bytes, _ -> {})
                    .finish(Content.Mode.FILE);
            return add(new Edit.Put(checked, content, attributes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Transaction remove(String name) {
        return add(new Edit.Remove(Name.of(name)));
    }

    public Transaction move(String from, String to) {
        return add(new Edit.Move(Name.of(from), Name.of(to)));
    }

    public Transaction add(Edit edit) {
        edits.add(edit);
        return this;
    }

    /** Where the content of an {@link Edit.Put} must have gone first. */
    public PieceSink content() {
        return staging;
    }

    /** Says whether {@link Weir#propagate} will follow the commit. If so, a server leaves the reruns to that call. */
    public Transaction awaited(boolean willPropagate) {
        awaited = willPropagate;
        return this;
    }

    /** Makes the changes durable. It waits for no step: {@link Weir#propagate} does. */
    public Receipt commit(String message) {
        Receipt receipt = staging.commit(List.copyOf(edits), message, awaited);
        edits.clear();
        return receipt;
    }
}
