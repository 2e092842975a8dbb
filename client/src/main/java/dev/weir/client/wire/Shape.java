package dev.weir.client.wire;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some fields of one kind of message, as an array of Java values. Null stands for an absent {@code optional} field. */
final class Shape {
    private final Message prototype;
    private final List<FieldDescriptor> fields;
    private final List<Codec> codecs = new ArrayList<>();
    private final BitSet optional = new BitSet();

    Shape(Message prototype, List<FieldDescriptor> fields, List<Type> types) {
        if (fields.size() != types.size()) {
            throw new IllegalStateException(prototype.getDescriptorForType().getName() + " does not fit " + types);
        }
        this.prototype = prototype;
        this.fields = fields;
        for (int i = 0; i < fields.size(); i++) {
            codecs.add(Codecs.ofField(types.get(i), prototype, fields.get(i)));
            optional.set(i, fields.get(i).toProto().getProto3Optional());
        }
    }

    /** For a message whose fields are these types in order. */
    static Shape inOrder(Message prototype, List<Type> types) {
        return new Shape(prototype, prototype.getDescriptorForType().getFields(), types);
    }

    Message write(@Nullable Object... values) {
        Message.Builder message = prototype.newBuilderForType();
        for (int i = 0; i < fields.size(); i++) {
            Object value = values[i];
            if (value != null) {
                message.setField(fields.get(i), codecs.get(i).write().apply(value));
            }
        }
        return message.build();
    }

    @Nullable
    Object[] read(Message message) {
        @Nullable Object[] values = new Object[fields.size()];
        for (int i = 0; i < values.length; i++) {
            if (!optional.get(i) || message.hasField(fields.get(i))) {
                values[i] = codecs.get(i).read().apply(message.getField(fields.get(i)));
            }
        }
        return values;
    }
}
