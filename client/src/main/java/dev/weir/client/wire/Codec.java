package dev.weir.client.wire;

import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Turns a Java value into the value of a message's field, and back. */
record Codec(UnaryOperator<Object> write, UnaryOperator<Object> read) {
    static final Codec SAME = new Codec(value -> value, value -> value);

    @SuppressWarnings("unchecked")
    static <J, W> Codec of(Function<J, W> write, Function<W, J> read) {
        return new Codec(value -> write.apply((J) value), value -> read.apply((W) value));
    }
}
