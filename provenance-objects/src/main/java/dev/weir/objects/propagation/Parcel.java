package dev.weir.objects.propagation;

import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The bytes of contents that are not stored and never will be, on their way to or from scratch space. */
public record Parcel(List<Slice> slices) {
    public static final Parcel EMPTY = new Parcel(List.of());

    private static final int SLICE_BYTES = 1 << 20;

    /** The next bytes of the content that has this digest. Slices are small, so that a call can be sent in parts. */
    public record Slice(Digest digest, ByteBuffer bytes) {}

    /** This parcel with one more content, whose bytes it does not copy. */
    public Parcel with(Content content, byte[] bytes) {
        return has(content)
                ? this
                : new Parcel(Stream.concat(slices.stream(), slicesOf(content, bytes).stream())
                        .toList());
    }

    public static List<Slice> slicesOf(Content content, byte[] bytes) {
        List<Slice> cut = new ArrayList<>();
        for (int at = 0; at < bytes.length; at += SLICE_BYTES) {
            cut.add(new Slice(content.digest(), ByteBuffer.wrap(bytes, at, Math.min(SLICE_BYTES, bytes.length - at))));
        }
        return cut;
    }

    public boolean has(Content content) {
        return slices.stream().anyMatch(slice -> slice.digest.equals(content.digest()));
    }

    public InputStream open(Content content) {
        List<InputStream> parts = new ArrayList<>();
        for (Slice slice : slices) {
            if (slice.digest.equals(content.digest())) {
                ByteBuffer bytes = slice.bytes;
                parts.add(new ByteArrayInputStream(
                        bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining()));
            }
        }
        return new SequenceInputStream(Collections.enumeration(parts));
    }
}
