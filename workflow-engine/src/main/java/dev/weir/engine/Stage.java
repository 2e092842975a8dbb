package dev.weir.engine;

import dev.weir.content.ContentReader;
import dev.weir.content.ContentWriter;
import dev.weir.engine.execution.Executor;
import dev.weir.engine.execution.Site;
import dev.weir.metadata.MetadataServer;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Parcel;
import dev.weir.objects.propagation.Rehearsal;
import dev.weir.osd.Upload;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Scratch space for a rehearsal: an executor, and content that is dropped when it is closed. */
final class Stage implements AutoCloseable {
    private final MetadataServer server;
    private final Upload upload;
    private final Executor executor;

    Stage(MetadataServer server, Site site) {
        this.server = server;
        this.upload = server.targets().upload();
        this.executor = site.executor(upload);
    }

    Upload upload() {
        return upload;
    }

    Executor executor() {
        return executor;
    }

    /** Makes some files readable here. A caller's word for what its bytes are is checked. */
    void unpack(Map<Name, Content> files, Parcel parcel) {
        files.forEach((name, content) -> {
            if (!isStored(content) && !write(content, parcel).equals(content)) {
                throw WeirException.invalid("the content given for " + name + " is neither stored nor sent with it");
            }
        });
    }

    private Content write(Content content, Parcel parcel) {
        try (InputStream bytes = parcel.open(content)) {
            return new ContentWriter(upload, 0).writeAll(bytes, _ -> {}).finish(content.mode());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The bytes that would be lost on closing. The smallest go first, so that one huge result crowds out no other. */
    Parcel pack(List<Rehearsal.Result> results) {
        Set<Digest> met = new HashSet<>();
        List<Content> contents = results.stream()
                .flatMap(result -> Stream.of(result.before(), result.after()))
                .filter(Objects::nonNull)
                .filter(content -> met.add(content.digest()) && !isStored(content))
                .sorted(Comparator.comparingLong(Content::size))
                .toList();
        List<Parcel.Slice> slices = new ArrayList<>();
        long total = 0;
        for (Content content : contents) {
            total += content.size();
            if (total <= Rehearsal.MOST_BYTES) {
                slices.addAll(
                        Parcel.slicesOf(content, ContentReader.bytes(upload, content, "a result in scratch space")));
            }
        }
        return new Parcel(slices);
    }

    private boolean isStored(Content content) {
        return content.isEmpty() || server.targets().contains(content.digest());
    }

    @Override
    public void close() {
        try {
            executor.close();
        } finally {
            upload.discard();
        }
    }
}
