package dev.weir.client.wire;

import com.google.common.base.Throwables;
import java.lang.reflect.InvocationTargetException;

/** Reflection that throws what the method behind it throws. */
final class Reflect {
    @FunctionalInterface
    interface Action<T> {
        T run() throws ReflectiveOperationException;
    }

    private Reflect() {}

    static <T> T call(Action<T> action) {
        try {
            return action.run();
        } catch (InvocationTargetException e) {
            Throwables.throwIfUnchecked(e.getTargetException());
            throw new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
