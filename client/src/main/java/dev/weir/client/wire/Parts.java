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
            List<?> cut = value instanceof List<?> list
                    ? runs(list)
                    : value instanceof Message nested ? of(nested) : List.of();
            cut.forEach(part ->
                    parts.add(whole.newBuilderForType().setField(field, part).build()));
            if (cut.isEmpty()) {
                rest.setField(field, value);
            }
        });
        parts.add(rest.build());
        return parts;
    }

    private static List<List<?>> runs(List<?> elements) {
        List<List<?>> runs = new ArrayList<>();
        int start = 0;
        long bytes = 0;
        for (int i = 0; i < elements.size(); i++) {
            Object element = elements.get(i);
            bytes += element instanceof Message message
                    ? message.getSerializedSize()
                    : element instanceof ByteString string
                            ? string.size()
                            : element.toString().length();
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
            return parts.get(0);
        }
        Message.Builder whole = parts.get(0).newBuilderForType();
        parts.forEach(whole::mergeFrom);
        return whole.build();
    }
}
