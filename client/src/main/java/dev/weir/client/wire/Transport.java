package dev.weir.client.wire;

import com.google.protobuf.Message;
import java.util.function.Consumer;

/** Takes a call to whichever server should have it. */
@FunctionalInterface
public interface Transport {
    /** Gives the whole reply. {@code parts} hears of each of its parts on arrival. */
    Message send(Rpc rpc, Message request, Consumer<Message> parts);
}
