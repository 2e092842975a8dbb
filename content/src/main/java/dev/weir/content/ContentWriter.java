package dev.weir.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.LongConsumer;

/**
 * Cuts what is written to it into chunks, and hands the new ones to a sink. Content that fits one block is handled on
 * the caller's thread. For more, reading and cutting overlap with the whole hash and with the chunks' hashes and
 * compression, in bounded memory.
 */
public final class ContentWriter extends OutputStream {
    private static final int BLOCK = 4 * Chunker.MAX;

    /** A block whose bytes two tasks are still reading. */
    @SuppressWarnings("ArrayRecordComponent")
    private record InFlight(byte[] block, Future<?> hashed, Future<List<Digest>> stored) {}

    private final PieceSink sink;
    private final MessageDigest whole = Digest.hasher();
    private final List<Digest> chunks = new ArrayList<>();
    private final Deque<InFlight> inFlight = new ArrayDeque<>();
    private byte[] block;
    private int filled;
    private long size;

    /** Starts on new content, of which {@code expectedSize} is only a guess. */
    public ContentWriter(PieceSink sink, long expectedSize) {
        this.sink = sink;
        this.block = new byte[(int) Math.min(BLOCK, expectedSize + 1)];
    }

    public static Content store(PieceSink sink, byte[] bytes, Content.Mode mode) {
        ContentWriter writer = new ContentWriter(sink, bytes.length);
        writer.write(bytes, 0, bytes.length);
        return writer.finish(mode);
    }

    @Override
    public void write(int b) {
        makeRoom();
        block[filled++] = (byte) b;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        for (int done = 0; done < length; ) {
            makeRoom();
            int count = Math.min(length - done, block.length - filled);
            System.arraycopy(bytes, offset + done, block, filled, count);
            filled += count;
            done += count;
        }
    }

    /** Writes all that is left of a stream, with no copy in between. */
    public ContentWriter writeAll(InputStream in, LongConsumer progress) throws IOException {
        while (true) {
            makeRoom();
            int count = in.read(block, filled, Math.min(block.length - filled, Chunker.NORMAL));
            if (count < 0) {
                return this;
            }
            filled += count;
            progress.accept(count);
        }
    }

    /** Stores the rest, and names the content. */
    public Content finish(Content.Mode mode) {
        while (!inFlight.isEmpty()) {
            awaitOldest();
        }
        whole.update(block, 0, filled);
        Content content = new Content(Digest.finish(whole), size + filled, mode);
        // Empty content is never stored: its size says all there is to read.
        if (content.size() > 0 && !sink.contains(content.digest())) {
            List<Integer> cuts = cuts(true);
            if (chunks.isEmpty() && cuts.size() == 1) {
                sink.add(Piece.ofChunk(content.digest(), block, 0, filled));
            } else {
                chunks.addAll(storeChunks(block, cuts));
                sink.add(Recipe.of(content.digest(), chunks));
            }
        }
        return content;
    }

    private void makeRoom() {
        if (filled < block.length) {
            return;
        }
        if (block.length < BLOCK) {
            block = Arrays.copyOf(block, Math.clamp(block.length * 4L, 8192, BLOCK));
        } else {
            sendBlock();
        }
    }

    /** Hands the block's whole chunks to workers, and starts the next block with what follows the last cut. */
    private void sendBlock() {
        byte[] full = block;
        List<Integer> cuts = cuts(false);
        int end = cuts.getLast();
        InFlight previous = inFlight.peekLast();
        Future<?> hashed = Workers.start(() -> {
            if (previous != null) {
                Workers.await(previous.hashed());
            }
            whole.update(full, 0, end);
            return end;
        });
        inFlight.add(new InFlight(full, hashed, Workers.start(() -> storeChunks(full, cuts))));
        block = inFlight.size() < Workers.DEPTH ? new byte[BLOCK] : awaitOldest();
        filled -= end;
        size += end;
        System.arraycopy(full, end, block, 0, filled);
    }

    private byte[] awaitOldest() {
        InFlight oldest = inFlight.remove();
        Workers.await(oldest.hashed());
        chunks.addAll(Workers.await(oldest.stored()));
        return oldest.block();
    }

    /** The ends of the block's chunks. Unless it is the last block, its tail waits for more bytes. */
    private List<Integer> cuts(boolean last) {
        List<Integer> cuts = new ArrayList<>();
        for (int start = 0; start < filled; ) {
            start = Chunker.cut(block, start, filled);
            if (start < filled || last) {
                cuts.add(start);
            }
        }
        return cuts;
    }

    private List<Digest> storeChunks(byte[] data, List<Integer> cuts) {
        List<Digest> digests = new ArrayList<>();
        int start = 0;
        for (int end : cuts) {
            Digest digest = Digest.of(data, start, end - start);
            if (!sink.contains(digest)) {
                sink.add(Piece.ofChunk(digest, data, start, end - start));
            }
            digests.add(digest);
            start = end;
        }
        return digests;
    }

    public static Content storeText(PieceSink sink, String text) {
        return store(sink, text.getBytes(UTF_8), Content.Mode.FILE);
    }
}
