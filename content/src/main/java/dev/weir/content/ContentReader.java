package dev.weir.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.concurrent.Future;
import java.util.function.LongConsumer;

/**
 * Streams content back from its pieces. No byte is handed out before its chunk has passed its hash; workers fetch and
 * check the chunks ahead.
 */
public final class ContentReader extends InputStream {
    private final PieceSource source;
    private final Digest whole;
    private final String subject;
    private final Deque<Future<ByteBuffer>> ahead = new ArrayDeque<>();
    private Iterator<Digest> unfetched = Collections.emptyIterator();
    private ByteBuffer chunk = ByteBuffer.allocate(0);

    /** How many chunks to have in flight. It starts small, since a preview or a table's header needs only the first. */
    private int reach;

    /** Opens content. An error about damage starts with {@code subject}. */
    public ContentReader(PieceSource source, Content content, String subject) {
        this.source = source;
        this.whole = content.digest();
        this.subject = subject;
        if (content.isEmpty()) {
            return;
        }
        try {
            Piece piece = source.fetch(content.digest());
            if (piece.encoding() == Encoding.RECIPE) {
                unfetched = piece.parts().iterator();
            } else {
                chunk = piece.verifiedChunk();
            }
        } catch (WeirException e) {
            throw e.about(subject);
        }
    }

    /** The whole of a small text. */
    public static String text(PieceSource source, Content content, String subject) {
        return new String(bytes(source, content, subject), UTF_8);
    }

    /** The whole of some small content. */
    public static byte[] bytes(PieceSource source, Content content, String subject) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            new ContentReader(source, content, subject).transferTo(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    @Override
    public int read() {
        return advance() ? chunk.get() & 0xff : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) {
        if (length == 0) {
            return 0;
        }
        if (!advance()) {
            return -1;
        }
        int count = Math.min(length, chunk.remaining());
        chunk.get(bytes, offset, count);
        return count;
    }

    @Override
    public long transferTo(OutputStream out) throws IOException {
        return transferTo(out, _ -> {});
    }

    long transferTo(OutputStream out, LongConsumer progress) throws IOException {
        long total = 0;
        while (advance()) {
            out.write(chunk.array(), chunk.arrayOffset() + chunk.position(), chunk.remaining());
            total += chunk.remaining();
            progress.accept(chunk.remaining());
            chunk.position(chunk.limit());
        }
        return total;
    }

    /** Whether there is more to read. A damaged chunk stays first in line, so that no later read skips it. */
    private boolean advance() {
        if (chunk.hasRemaining()) {
            return true;
        }
        reach = Math.min(2 * reach + 1, 2 * Workers.DEPTH);
        while (ahead.size() < reach && unfetched.hasNext()) {
            Digest digest = unfetched.next();
            ahead.add(Workers.start(() -> source.fetchPart(digest, whole).verifiedChunk()));
        }
        if (ahead.isEmpty()) {
            return false;
        }
        try {
            chunk = Workers.await(ahead.element());
        } catch (WeirException e) {
            throw e.about(subject);
        }
        ahead.remove();
        return true;
    }
}
