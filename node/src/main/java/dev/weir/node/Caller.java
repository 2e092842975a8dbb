package dev.weir.node;

import dev.weir.client.Role;

/** Who is asking: whom their commits are credited to, and what they may do. */
public record Caller(String author, Role role) {}
