package dev.weir.client.wire;

import dev.weir.client.Edit;
import dev.weir.client.Receipt;
import dev.weir.client.Weir;
import dev.weir.content.Location;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;

/** What a client asks of the metadata server beneath the {@link Weir} API. {@code store.proto} describes each call. */
public interface Ledger {
    void create();

    long latest();

    long position(String moment, ZoneId zone);

    List<String> targets();

    List<Location> locate(List<Digest> digests);

    Receipt submit(UUID request, List<Edit> edits, String message, Delivery content, boolean awaited);

    void replay(List<Commit> commits, Delivery content);

    String whyErased(Digest content);

    void restore(List<Content> contents, Delivery content);
}
