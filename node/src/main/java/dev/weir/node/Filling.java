package dev.weir.node;

import dev.weir.content.Piece;
import dev.weir.content.PieceSink;
import dev.weir.objects.Digest;
import dev.weir.osd.Upload;
import java.util.List;

/** The half of taking content that is the same whatever is then committed with it. */
abstract class Filling implements PieceSink {
    final Upload upload;

    Filling(Upload upload) {
        this.upload = upload;
    }

    @Override
    public final boolean contains(Digest digest) {
        return upload.contains(digest);
    }

    @Override
    public final void add(Piece piece) {
        upload.add(piece);
    }

    @Override
    public final void addNew(List<Piece> pieces) {
        upload.addNew(pieces);
    }
}
