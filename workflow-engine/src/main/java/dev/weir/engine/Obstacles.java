package dev.weir.engine;

import dev.weir.objects.Name;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.PatternMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The outputs that a wave cannot know, and why. */
final class Obstacles {
    private final PatternMap<Obstacle> marks = new PatternMap<>();

    void mark(List<NamePattern> outputs, Obstacle obstacle) {
        outputs.forEach(output -> marks.put(output, obstacle));
    }

    /** The most telling obstacle in the way of some sources. */
    Optional<Obstacle> before(List<NamePattern> sources) {
        Obstacle worst = null;
        for (NamePattern source : sources) {
            for (Map.Entry<NamePattern, Obstacle> mark : marks.overlapping(source)) {
                if (worst == null || mark.getValue().type().compareTo(worst.type()) < 0) {
                    worst = mark.getValue();
                }
            }
        }
        return Optional.ofNullable(worst);
    }

    /** The unknown outputs that a {@code foreach} pattern covers. Each is a match, though its file may not exist. */
    List<Name> coveredBy(NamePattern foreach) {
        List<Name> names = new ArrayList<>();
        for (Map.Entry<NamePattern, Obstacle> mark : marks.overlapping(foreach)) {
            if (mark.getKey().isLiteral()) {
                names.add(mark.getKey().base());
            }
        }
        return names;
    }

    /** An obstacle that may hide matches of a {@code foreach} pattern: a folder or a pattern of unknown outputs. */
    Optional<Obstacle> hiding(NamePattern foreach) {
        for (Map.Entry<NamePattern, Obstacle> mark : marks.overlapping(foreach)) {
            if (!mark.getKey().isLiteral() || !foreach.covers(mark.getKey().base())) {
                return Optional.of(mark.getValue());
            }
        }
        return Optional.empty();
    }
}
