package dev.weir.client.wire;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CaseFormat;
import com.google.common.reflect.AbstractInvocationHandler;
import com.google.common.reflect.Reflection;
import com.google.protobuf.Descriptors;
import dev.weir.client.Care;
import dev.weir.client.Revision;
import dev.weir.client.Tokens;
import dev.weir.client.Weir;
import dev.weir.protocol.CareProto;
import dev.weir.protocol.StoreProto;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Java interface, tied to the gRPC service that has a call for each of its remote methods. */
public final class Service<T> {
    public static final Service<Ledger> LEDGER = of(Ledger.class, "Ledger");
    public static final Service<Transfer> TRANSFER = of(Transfer.class, "Transfer");
    public static final Service<Revision> NAMES = of(Revision.class, "Names", long.class);
    public static final Service<Weir> STORE = of(Weir.class, "Store");
    public static final Service<Tokens> TOKENS = of(Tokens.class, "Tokens");

    /** Its file is read only if it is used. */
    public static Service<Care> care() {
        return new Service<>(Care.class, CareProto.getDescriptor().findServiceByName("Care"));
    }

    private final Class<T> type;
    private final Descriptors.ServiceDescriptor descriptor;
    private final List<Type> subject;
    private final Map<String, Rpc> rpcs = new ConcurrentHashMap<>();

    /** {@code subject} has the types of what each request gives first, to say which object it is for. */
    public Service(Class<T> type, Descriptors.ServiceDescriptor descriptor, Type... subject) {
        this.type = type;
        this.descriptor = descriptor;
        this.subject = List.of(subject);
    }

    private static <T> Service<T> of(Class<T> type, String name, Type... subject) {
        return new Service<>(type, StoreProto.getDescriptor().findServiceByName(name), subject);
    }

    public Descriptors.ServiceDescriptor descriptor() {
        return descriptor;
    }

    public List<Rpc> rpcs() {
        return descriptor.getMethods().stream()
                .map(call -> rpc(CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_CAMEL, call.getName())))
                .toList();
    }

    /** Each is worked out on first use, since a command makes few of them. */
    private Rpc rpc(String methodName) {
        return rpcs.computeIfAbsent(
                methodName,
                name -> new Rpc(
                        requireNonNull(
                                descriptor.findMethodByName(CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_CAMEL, name)),
                                name),
                        Stream.of(type.getMethods())
                                .filter(method ->
                                        method.getName().equals(name) && Modifier.isAbstract(method.getModifiers()))
                                .findFirst()
                                .orElseThrow(),
                        subject));
    }

    /** An object whose abstract methods are calls. */
    public T client(Transport transport, Object... subject) {
        return Reflection.newProxy(type, new AbstractInvocationHandler() {
            @Override
            protected @Nullable Object handleInvocation(Object proxy, Method method, @Nullable Object[] arguments)
                    throws Throwable {
                return method.isDefault()
                        ? InvocationHandler.invokeDefault(proxy, method, arguments)
                        : rpc(method.getName()).ask(transport, subject, arguments);
            }
        });
    }
}
