package dev.weir.server.access;

import dev.weir.client.Role;
import dev.weir.client.Tokens;
import java.util.UUID;

/** Whoever a token stands for. */
public sealed interface Principal {
    /** A person or a program. {@code hasKey} says whether the token is the servers' own key. */
    record User(String author, String project, Role role, boolean hasKey) implements Principal {
        public boolean coversAll() {
            return project.equals(Tokens.ALL_PROJECTS);
        }
    }

    record Job(String project, UUID task) implements Principal {}
}
