package dev.weir.reports.rows;

import dev.weir.client.Weir;
import dev.weir.content.ContentReader;
import dev.weir.objects.Content;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Parcel;
import dev.weir.reports.diff.Side;
import dev.weir.tables.Source;
import java.util.Optional;

/** Reads what a rehearsal has made, from its parcel or from the store. */
record Scratchwork(Weir weir, Parcel parcel) {
    /** Nothing if it was too large to bring back. */
    Optional<Side> read(Name name, Content content) {
        if (parcel.has(content)) {
            return Optional.of(new Side(content, new Source(name.toString(), () -> parcel.open(content))));
        }
        return weir.contains(content)
                ? Optional.of(new Side(
                        content,
                        new Source(name.toString(), () -> new ContentReader(weir.pieces(), content, name.toString()))))
                : Optional.empty();
    }
}
