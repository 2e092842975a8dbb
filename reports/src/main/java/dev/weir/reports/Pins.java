package dev.weir.reports;

import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.Pin;
import java.util.List;
import java.util.stream.Stream;

/** The versions that inputs or outputs stand for. Only a folder takes a call on the store. */
public final class Pins {
    private Pins() {}

    /** Under the names that they had when they were pinned. */
    public static Stream<Entry> files(Weir weir, List<Pin> pins) {
        return pins.stream().flatMap(pin -> pin instanceof Entry file ? Stream.of(file) : weir.expand(pin).stream());
    }

    public static List<Entry> underPresentNames(Weir weir, List<Pin> pins) {
        return files(weir, pins).map(weir.presentNames()).toList();
    }
}
