package dev.weir.client.wire;

import dev.weir.content.Location;
import dev.weir.content.Pack;
import dev.weir.content.Piece;
import java.util.List;
import java.util.UUID;

/** Content on its way to and from a target. {@code store.proto} describes each call. */
public interface Transfer {
    int MOST_BYTES_A_READ = 2 * Pack.BYTES;

    List<Piece> read(List<Location> locations);

    UUID write(List<Piece> pieces);
}
