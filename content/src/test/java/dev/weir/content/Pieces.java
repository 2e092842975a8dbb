package dev.weir.content;

import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;

/** Pieces in a map. */
final class Pieces implements PieceSink, PieceSource {
    final Map<Digest, Piece> all = new ConcurrentHashMap<>();

    @Override
    public boolean contains(Digest digest) {
        return all.containsKey(digest);
    }

    @Override
    public void add(Piece piece) {
        ByteBuffer copy = ByteBuffer.allocate(piece.bytes().remaining())
                .put(piece.bytes().duplicate())
                .flip();
        all.put(piece.digest(), new Piece(piece.digest(), piece.encoding(), copy));
    }

    @Override
    public Piece fetch(Digest digest) {
        return all.get(digest);
    }

    Content store(byte[] bytes) {
        return ContentWriter.store(this, bytes, Content.Mode.FILE);
    }

    byte[] read(Content content) throws IOException {
        return new ContentReader(this, content, "file@1").readAllBytes();
    }

    long size() {
        return all.values().stream()
                .mapToLong(piece -> piece.bytes().remaining())
                .sum();
    }

    static byte[] random(int size, long seed) {
        byte[] bytes = new byte[size];
        new Random(seed).nextBytes(bytes);
        return bytes;
    }

    static byte[] text(int size, long seed) {
        byte[] bytes = random(size, seed);
        for (int i = 0; i < size; i++) {
            bytes[i] = (byte) ('0' + (bytes[i] & 7));
        }
        return bytes;
    }
}
