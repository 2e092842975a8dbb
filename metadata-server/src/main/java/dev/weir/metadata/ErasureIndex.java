package dev.weir.metadata;

import dev.weir.objects.Change;
import dev.weir.objects.Decoder;
import dev.weir.objects.Digest;
import dev.weir.objects.Encoder;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Fields;
import dev.weir.sqlite.Table;
import dev.weir.sqlite.Tuple;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The packs that have been condemned, and the content that has been erased. */
public final class ErasureIndex {
    public record Erasure(long commit, Change.Erased change) {}

    private final Table condemned;
    /** The commits that condemned packs. */
    private final Table collections;
    /** Digest: its last erasure. */
    private final Table byDigest;
    /** Object and a count: erasure. */
    private final Table byObject;

    ErasureIndex(Database database) {
        condemned = database.table('x');
        collections = database.table('X');
        byDigest = database.table('e');
        byObject = database.table('E');
    }

    void apply(Change change, long commit) {
        if (change instanceof Change.Condemned gone) {
            gone.packs().forEach(pack -> condemned.add(new Tuple().add(pack)));
            collections.add(new Tuple().add(commit));
        } else if (change instanceof Change.Erased erased) {
            Tuple erasure = new Tuple().add(commit).end(Encoder.encode(erased));
            byDigest.put(new Tuple().add(erased.content().digest()), erasure);
            byObject.append(new Tuple().add(erased.version().id().object()), erasure);
        }
    }

    boolean isCondemned(UUID pack) {
        return condemned.get(new Tuple().add(pack)).isPresent();
    }

    /** The last commit that condemned a pack; 0 if none has. */
    public long lastCollection() {
        return collections.all().backwards().first(Fields::number).orElse(0L);
    }

    public boolean isEmpty() {
        return byDigest.all().first(Fields::digest).isEmpty();
    }

    /** The last erasure of some bytes, which may have been stored again since. */
    public Optional<Erasure> last(Digest content) {
        return byDigest.get(new Tuple().add(content)).map(ErasureIndex::erasure);
    }

    public List<Erasure> of(UUID object) {
        return byObject.appended(new Tuple().add(object)).list(ErasureIndex::erasure);
    }

    private static Erasure erasure(Fields row) {
        return new Erasure(row.number(), Decoder.erased(row.rest()));
    }
}
