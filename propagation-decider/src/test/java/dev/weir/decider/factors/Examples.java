package dev.weir.decider.factors;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.decider.deferral.Change;
import dev.weir.decider.deferral.Move;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

final class Examples {
    private Examples() {}

    static Inputs file(String name, String text) {
        return Inputs.of(List.of(Input.of(name, text.getBytes(UTF_8))), Map.of());
    }

    static Inputs parameter(String name, String value) {
        return Inputs.of(List.of(), Map.of(name, value));
    }

    static String text(Inputs inputs, String name) throws IOException {
        try (InputStream in = inputs.files().get(name).source().bytes().open()) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    static Map<String, Move> moves(Inputs anchor, Inputs proposed) {
        Change change = Changes.between(anchor, proposed, Map.of());
        if (change instanceof Change.Captured captured) {
            return captured.moves();
        }
        throw new AssertionError(change);
    }

    static String because(Inputs anchor, Inputs proposed) {
        return ((Change.Uncaptured) Changes.between(anchor, proposed, Map.of())).because();
    }
}
