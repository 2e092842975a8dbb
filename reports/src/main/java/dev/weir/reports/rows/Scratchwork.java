package dev.weir.reports.rows;

import dev.weir.client.Weir;
import dev.weir.content.ContentReader;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Parcel;
import dev.weir.reports.diff.Side;
import dev.weir.tables.Source;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads what a rehearsal has made, from its parcel or from the store. */
final class Scratchwork {
    private final Weir weir;

    /** A parcel searches all its slices for each content, and there may be a content for each match of a step. */
    private final Map<Digest, List<Parcel.Slice>> slices;

    Scratchwork(Weir weir, Parcel parcel) {
        this.weir = weir;
        this.slices = parcel.slices().stream().collect(Collectors.groupingBy(Parcel.Slice::digest));
    }

    /** Nothing if it was too large to bring back. */
    Optional<Side> read(Name name, Content content) {
        Parcel parcel = new Parcel(slices.getOrDefault(content.digest(), List.of()));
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
