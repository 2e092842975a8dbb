package dev.weir.server.access;

import dev.weir.node.Caller;

/** A call that has been let in, and the project that it is for. */
public record Visit(Principal principal, String project) {
    public Principal.User user() {
        return (Principal.User) principal;
    }

    public Caller caller() {
        return new Caller(user().author(), user().role());
    }
}
