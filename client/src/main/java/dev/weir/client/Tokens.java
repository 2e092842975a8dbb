package dev.weir.client;

import java.time.Instant;
import java.util.List;

/** The access tokens of a server. A token's secret is shown once, and only its hash is stored. */
public interface Tokens {
    /** The project of a token that covers them all. */
    String ALL_PROJECTS = "*";

    /** A token without its secret. Its commits are credited to {@code author}. */
    record Token(String id, String author, String project, Role role, Instant created) {}

    /** A new token, with its secret. */
    record Issued(Token token, String secret) {}

    Issued issue(String author, Role role, boolean allProjects);

    /** Those of this project; and, for an administrator of all projects, those that cover them all. */
    List<Token> list();

    Token revoke(String id);
}
