package dev.weir.client.wire;

import com.google.protobuf.ByteString;
import com.google.protobuf.Message;
import java.util.ArrayList;
import java.util.List;

/** Cuts a large message into small ones that give it back when they are merged. */
public final class Parts {
    /** No part may be larger. Only one element of a list can make it so. */
    public static final int MOST_BYTES = 64 << 20;

    private static final int USUAL_BYTES = 1 << 20;

    private Parts() {}

    public static List<Message> of(Message whole) {
        if (whole.getSerializedSize() <= USUAL_BYTES) {
            return List.of(whole);
        }
        List<Message> parts = new ArrayList<>();
        Message.Builder rest = whole.newBuilderForType();
        whole.getAllFields().forEach((field, value) -> {
            List<?> cut = switch (value) {
                case List<?> list -> runs(list);
                case Message nested -> of(nested);
                default -> List.of();
            };
            cut.forEach(part ->
                    parts.add(whole.newBuilderForType().setField(field, part).build()));
            if (cut.isEmpty()) {
                rest.setField(field, value);
            }
        });
        parts.add(rest.build());
        return List.copyOf(parts);
    }

    private static List<List<?>> runs(List<?> elements) {
        List<List<?>> runs = new ArrayList<>();
        int start = 0;
        long bytes = 0;
        for (int i = 0; i < elements.size(); i++) {
            bytes += switch (elements.get(i)) {
                case Message message -> message.getSerializedSize();
                case ByteString string -> string.size();
                case Object other -> other.toString().length();
            };
            if (bytes >= USUAL_BYTES || i == elements.size() - 1) {
                runs.add(elements.subList(start, i + 1));
                start = i + 1;
                bytes = 0;
            }
        }
        return runs;
    }

    public static Message merge(List<Message> parts) {
        if (parts.size() == 1) {
            return parts.getFirst();
        }
        Message.Builder whole = parts.getFirst().newBuilderForType();
        parts.forEach(whole::mergeFrom);
        return whole.build();
    }
}
