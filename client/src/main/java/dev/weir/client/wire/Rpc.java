package dev.weir.client.wire;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ObjectArrays;
import com.google.common.reflect.TypeToken;
import com.google.protobuf.DescriptorProtos;
import com.google.protobuf.Descriptors;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Progress;
import dev.weir.protocol.StoreProto;
import io.grpc.MethodDescriptor;
import io.grpc.MethodDescriptor.MethodType;
import io.grpc.protobuf.ProtoUtils;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One method of a {@link Service}. Its request has the service's subject and then the method's arguments, in order. Its
 * reply is the result's own message, or else a {@code ...Reply} whose first field is the result. A last argument of type
 * {@link Progress} hears of the reply's {@code progress} as it arrives.
 */
public final class Rpc {
    private final Method method;
    private final int subjectSize;
    private final MethodDescriptor<Message, Message> grpc;
    private final Shape request;
    private final Codec result;
    private final @Nullable Shape signs;

    Rpc(Descriptors.MethodDescriptor descriptor, Method method, List<Type> subject) {
        this.method = method;
        this.subjectSize = subject.size();
        Message question = prototypeOf(descriptor.getInputType());
        Message reply = prototypeOf(descriptor.getOutputType());
        List<Type> types = new ArrayList<>(subject);
        types.addAll(List.of(method.getGenericParameterTypes()));
        Type listOfSigns = new TypeToken<List<Sign>>() {}.getType();
        this.signs = types.remove(Progress.class)
                ? new Shape(
                        reply, List.of(descriptor.getOutputType().findFieldByName("progress")), List.of(listOfSigns))
                : null;
        this.request = Shape.inOrder(question, types);
        this.result = resultCodec(reply);
        this.grpc = MethodDescriptor.newBuilder(ProtoUtils.marshaller(question), ProtoUtils.marshaller(reply))
                .setFullMethodName(MethodDescriptor.generateFullMethodName(
                        descriptor.getService().getFullName(), descriptor.getName()))
                .setType(
                        descriptor.isClientStreaming()
                                ? (descriptor.isServerStreaming()
                                        ? MethodType.BIDI_STREAMING
                                        : MethodType.CLIENT_STREAMING)
                                : (descriptor.isServerStreaming() ? MethodType.SERVER_STREAMING : MethodType.UNARY))
                .setSchemaDescriptor(descriptor)
                .build();
    }

    private static Message prototypeOf(Descriptors.Descriptor type) {
        DescriptorProtos.FileOptions file = type.getFile().getOptions();
        String name = file.getJavaPackage() + "." + file.getJavaOuterClassname() + "$" + type.getName();
        return (Message) Reflect.call(
                () -> Class.forName(name).getMethod("getDefaultInstance").invoke(null));
    }

    /** For a result in an array, which may hold null. */
    private Codec resultCodec(Message reply) {
        Type type = method.getGenericReturnType();
        List<FieldDescriptor> fields = reply.getDescriptorForType().getFields();
        if (type == void.class) {
            return Codec.<@Nullable Object[], Message>of(_ -> reply, _ -> new Object[1]);
        } else if (method.getReturnType() == Optional.class) {
            Shape shape = Shape.inOrder(reply, List.of(((ParameterizedType) type).getActualTypeArguments()));
            return Codec.<Object[], Message>of(value -> shape.write(((Optional<?>) value[0]).orElse(null)), message ->
                    new Object[] {Optional.ofNullable(shape.read(message)[0])});
        } else if (reply.getDescriptorForType().getName().endsWith("Reply")) {
            Shape shape = new Shape(reply, fields.subList(0, 1), List.of(type));
            return Codec.<@Nullable Object[], Message>of(shape::write, shape::read);
        }
        Codec own = Codecs.ofMessage(type, reply);
        return Codec.<Object[], Object>of(value -> own.write().apply(value[0]), message ->
                new Object[] {own.read().apply(message)});
    }

    public MethodDescriptor<Message, Message> grpc() {
        return grpc;
    }

    public StoreProto.Access access() {
        return ((Descriptors.MethodDescriptor) requireNonNull(grpc.getSchemaDescriptor()))
                .getOptions()
                .getExtension(StoreProto.access);
    }

    /** Whether it waits for steps, and so may take any time. */
    public boolean runsSteps() {
        return signs != null;
    }

    /** Makes the call, on the client's side. */
    @Nullable
    Object ask(Transport transport, Object[] subject, @Nullable Object[] arguments) {
        Message reply =
                transport.send(this, request.write(ObjectArrays.concat(subject, arguments, Object.class)), part -> {
                    if (signs != null) {
                        ((List<?>) requireNonNull(signs.read(part)[0]))
                                .forEach(sign ->
                                        ((Sign) sign).tell((Progress) requireNonNull(arguments[arguments.length - 1])));
                    }
                });
        return ((Object[]) result.read().apply(reply))[0];
    }

    /**
     * Answers the call, on the server's side.
     *
     * @param implementation gives the object to call for a subject
     * @param early takes the parts of the reply that come before the result
     */
    public Message answer(Message question, Function<List<Object>, ?> implementation, Consumer<Message> early) {
        List<Object> values = new ArrayList<>(Arrays.asList(read(question)));
        Shape progress = signs;
        if (progress != null) {
            values.add(Sign.sentTo(sign -> early.accept(progress.write(List.of(sign)))));
        }
        Object target = implementation.apply(values.subList(0, subjectSize));
        Object[] arguments = values.subList(subjectSize, values.size()).toArray();
        return (Message) result.write().apply(Reflect.call(() -> new Object[] {method.invoke(target, arguments)}));
    }

    private @Nullable Object[] read(Message question) {
        try {
            return request.read(question);
        } catch (WeirException e) {
            throw WeirException.invalid(String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            throw WeirException.invalid("a field of the request is missing or malformed: " + e);
        }
    }
}
