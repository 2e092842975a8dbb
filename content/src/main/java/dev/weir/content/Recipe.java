package dev.weir.content;

import dev.weir.objects.Digest;
import dev.weir.objects.Fingerprint;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The list of chunks that make up some content. It ends in a hash of the content's digest and the list, so a reader
 * that checks the recipe and each chunk has checked the whole, and can do that in parallel.
 */
final class Recipe {
    private Recipe() {}

    static Piece of(Digest content, List<Digest> chunks) {
        ByteBuffer bytes = ByteBuffer.allocate((chunks.size() + 1) * Digest.BYTES);
        for (Digest chunk : chunks) {
            bytes.put(chunk.toBytes());
        }
        return new Piece(
                content,
                Encoding.RECIPE,
                bytes.put(seal(content, chunks).toBytes()).flip());
    }

    static List<Digest> chunks(Piece recipe) {
        ByteBuffer bytes = recipe.bytes().duplicate();
        List<Digest> chunks = new ArrayList<>();
        while (bytes.remaining() > Digest.BYTES) {
            chunks.add(Digest.read(bytes));
        }
        if (bytes.remaining() != Digest.BYTES || !Digest.read(bytes).equals(seal(recipe.digest(), chunks))) {
            throw recipe.damaged(null);
        }
        return chunks;
    }

    private static Digest seal(Digest content, List<Digest> chunks) {
        Fingerprint seal = new Fingerprint().add(content);
        chunks.forEach(seal::add);
        return seal.digest();
    }
}
