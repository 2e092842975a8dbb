package dev.weir.client;

import dev.weir.objects.WeirException;
import java.util.Locale;
import java.util.stream.Stream;

/** What someone may do in a project. Each role includes those before it. */
public enum Role {
    READ,
    /** Store, rename and remove data, and have the steps that others defined run on it. */
    WRITE,
    /** Change workflows and code, and so run anything where the steps run. */
    STEPS,
    /** Give and revoke tokens, and look after the store. */
    ADMIN;

    public static Role parse(String text) {
        return Stream.of(values())
                .filter(role -> role.toString().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(
                        () -> WeirException.invalid("the roles are read, write, steps and admin, not '" + text + "'"));
    }

    public boolean includes(Role other) {
        return compareTo(other) >= 0;
    }

    /** Refuses unless this role includes another. {@code deed} completes "this token may not". */
    public void require(Role needed, String deed) {
        if (!includes(needed)) {
            throw WeirException.denied(
                    "this token may not " + deed + ": that needs the role " + needed + ", and it has " + this);
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
