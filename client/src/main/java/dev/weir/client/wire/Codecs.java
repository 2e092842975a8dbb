package dev.weir.client.wire;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CaseFormat;
import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import com.google.common.reflect.TypeToken;
import com.google.protobuf.Descriptors.EnumDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import com.google.protobuf.Message;
import dev.weir.objects.VersionId;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Matches Java types with messages. A record's components go by name, a sealed interface is a {@code oneof} with a
 * field for each of its records, and an enum's constants go by name.
 */
final class Codecs {
    private Codecs() {}

    static Codec ofField(Type type, Message container, FieldDescriptor field) {
        Class<?> raw = TypeToken.of(type).getRawType();
        if (!field.isRepeated()) {
            return ofElement(type, container, field);
        }
        Type[] parts = ((ParameterizedType) type).getActualTypeArguments();
        if (raw == Map.class) {
            return ofMap(Shape.inOrder(prototypeOf(container, field), List.of(parts)));
        }
        if (parts[0] == VersionId.class && field.getJavaType() == FieldDescriptor.JavaType.BYTE_STRING) {
            return Leaves.packedIds();
        }
        Codec element = ofElement(parts[0], container, field);
        return Codec.<Collection<Object>, List<Object>>of(
                values -> each(values, element.write(), new ArrayList<>()),
                values -> each(values, element.read(), raw == Set.class ? new LinkedHashSet<>() : new ArrayList<>()));
    }

    private static <C extends Collection<Object>> C each(
            Collection<Object> values, UnaryOperator<Object> change, C into) {
        for (Object value : values) {
            into.add(change.apply(value));
        }
        return into;
    }

    private static Codec ofMap(Shape pair) {
        return Codec.<Map<?, ?>, List<Message>>of(
                map -> map.entrySet().stream()
                        .map(entry -> pair.write(entry.getKey(), entry.getValue()))
                        .toList(),
                pairs -> {
                    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
                    pairs.stream().map(pair::read).forEach(entry -> map.put(entry[0], entry[1]));
                    return map;
                });
    }

    private static Codec ofElement(Type type, Message container, FieldDescriptor field) {
        Class<?> raw = TypeToken.of(type).getRawType();
        return raw.isEnum()
                ? ofEnum(raw, field.getEnumType())
                : Leaves.of(raw).orElseGet(() -> ofMessage(type, prototypeOf(container, field)));
    }

    private static Message prototypeOf(Message container, FieldDescriptor field) {
        return container.newBuilderForType().newBuilderForField(field).getDefaultInstanceForType();
    }

    private static Codec ofEnum(Class<?> type, EnumDescriptor wire) {
        BiMap<Object, Object> values = HashBiMap.create();
        for (Object constant : type.getEnumConstants()) {
            values.put(constant, requireNonNull(wire.findValueByName(((Enum<?>) constant).name()), wire.getFullName()));
        }
        return new Codec(
                value -> requireNonNull(values.get(value)),
                value -> requireNonNull(values.inverse().get(value), wire.getName()));
    }

    static Codec ofMessage(Type type, Message prototype) {
        Class<?> raw = TypeToken.of(type).getRawType();
        return Leaves.of(raw)
                .orElseGet(() -> raw.isSealed() ? ofChoice(raw, prototype) : ofRecord(TypeToken.of(type), prototype));
    }

    private static Codec ofChoice(Class<?> type, Message prototype) {
        Map<Object, Shape> choices = new HashMap<>();
        for (Class<?> choice : type.getPermittedSubclasses()) {
            FieldDescriptor field = requireNonNull(fieldFor(choice.getSimpleName(), prototype), choice.getName());
            Shape shape = new Shape(prototype, List.of(field), List.of(choice));
            choices.put(choice, shape);
            choices.put(field, shape);
        }
        OneofDescriptor oneOf = prototype.getDescriptorForType().getOneofs().getFirst();
        return Codec.<Object, Message>of(
                value -> requireNonNull(choices.get(value.getClass())).write(value),
                message -> requireNonNull(
                        requireNonNull(choices.get(message.getOneofFieldDescriptor(oneOf)), oneOf.getName())
                                .read(message)[0]));
    }

    /** Components that the message lacks stay at home, and the record has a constructor without them. */
    private static Codec ofRecord(TypeToken<?> type, Message prototype) {
        List<Method> accessors = Stream.of(type.getRawType().getRecordComponents())
                .map(RecordComponent::getAccessor)
                .filter(accessor -> fieldFor(accessor.getName(), prototype) != null)
                .toList();
        Shape shape = new Shape(
                prototype,
                accessors.stream()
                        .map(accessor -> requireNonNull(fieldFor(accessor.getName(), prototype)))
                        .toList(),
                accessors.stream()
                        .map(accessor -> type.resolveType(accessor.getGenericReturnType())
                                .getType())
                        .toList());
        // Spares each call the check of its caller.
        accessors.forEach(accessor -> accessor.setAccessible(true));
        Constructor<?> constructor = Reflect.call(() -> type.getRawType()
                .getConstructor(accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new)));
        constructor.setAccessible(true);
        return Codec.<Object, Message>of(
                value -> Reflect.call(() -> {
                    Object[] components = new Object[accessors.size()];
                    for (int i = 0; i < components.length; i++) {
                        components[i] = accessors.get(i).invoke(value);
                    }
                    return shape.write(components);
                }),
                message -> Reflect.call(() -> constructor.newInstance(shape.read(message))));
    }

    private static @Nullable FieldDescriptor fieldFor(String javaName, Message prototype) {
        return prototype
                .getDescriptorForType()
                .findFieldByName(CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_UNDERSCORE, javaName));
    }
}
