package dev.weir.engine.definition;

import dev.weir.objects.Limit;
import dev.weir.objects.WeirException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.parser.Parser;

/**
 * Passes a YAML parser's events on, and stops at the first that takes the document past a limit. An alias counts as all
 * that it stands for, so whoever walks the tree afterwards has a bounded amount to do.
 */
final class BoundedEvents implements Parser {
    /** The size of one value, with its aliases written out. */
    private static final class Extent {
        long values = 1;
        long characters;
        int depth;
    }

    private final Parser events;
    private final Function<Event, String> places;
    private final Deque<Extent> open = new ArrayDeque<>();
    private final Map<Anchor, Extent> anchored = new HashMap<>();
    private long values;
    private long characters;

    /** {@code places} gives an event's file and line. */
    BoundedEvents(Parser events, Function<Event, String> places) {
        this.events = events;
        this.places = places;
    }

    @Override
    public boolean checkEvent(Event.ID id) {
        return events.checkEvent(id);
    }

    @Override
    public Event peekEvent() {
        return events.peekEvent();
    }

    @Override
    public boolean hasNext() {
        return events.hasNext();
    }

    @Override
    public Event next() {
        Event event = events.next();
        switch (event) {
            case ScalarEvent scalar -> {
                Extent extent = begin(scalar.getAnchor());
                extent.characters = scalar.getValue().length();
                count(event, extent);
                end(extent);
            }
            case CollectionStartEvent start -> {
                Extent extent = begin(start.getAnchor());
                extent.depth = 1;
                count(event, extent);
                open.push(extent);
            }
            case CollectionEndEvent _ -> end(open.pop());
            case AliasEvent alias -> repeat(alias);
            default -> {}
        }
        return event;
    }

    private Extent begin(Optional<Anchor> anchor) {
        Extent extent = new Extent();
        anchor.ifPresent(name -> anchored.put(name, extent));
        return extent;
    }

    /** An alias without an anchor is left for the composer to refuse. */
    private void repeat(AliasEvent alias) {
        Extent extent = anchored.get(alias.getAlias());
        if (extent != null) {
            if (open.contains(extent)) {
                throw WeirException.invalid(places.apply(alias) + ": the alias *" + alias.getAlias()
                        + " lies inside the value that it stands for, which would never end");
            }
            count(alias, extent);
            end(extent);
        }
    }

    private void count(Event event, Extent extent) {
        values += extent.values;
        characters += extent.characters;
        Supplier<String> subject = () -> places.apply(event)
                + (event instanceof AliasEvent ? ": with its aliases written out, the file" : ": the file");
        Limit.WORKFLOW_DEPTH.require((long) open.size() + extent.depth, subject);
        Limit.WORKFLOW_VALUES.require(values, subject);
        Limit.WORKFLOW_TEXT.require(characters, subject);
    }

    private void end(Extent extent) {
        Extent around = open.peek();
        if (around != null) {
            around.values += extent.values;
            around.characters += extent.characters;
            around.depth = Math.max(around.depth, extent.depth + 1);
        }
    }
}
