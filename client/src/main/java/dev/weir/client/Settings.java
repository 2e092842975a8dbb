package dev.weir.client;

import java.time.Clock;
import java.util.HashMap;
import java.util.Map;

/**
 * How a store is opened.
 *
 * @param author whom commits are credited to; on a server, the token says that
 * @param environment what steps take their variables from, and where {@code WEIR_TOKEN} and S3's keys are found
 * @param targets how many storage targets a new store in a folder gets
 * @param blobs the S3 address at which a new store in a folder keeps its content; empty for that folder
 */
public record Settings(String author, Map<String, String> environment, Clock clock, int targets, String blobs) {
    public static Settings defaults() {
        return of(System.getenv());
    }

    /** The author is {@code WEIR_AUTHOR}, or else the user's login name. */
    public static Settings of(Map<String, String> environment) {
        String author = environment.getOrDefault("WEIR_AUTHOR", System.getProperty("user.name"));
        return new Settings(author, environment, Clock.systemUTC(), 1, "");
    }

    public Settings withAuthor(String name) {
        return new Settings(name, environment, clock, targets, blobs);
    }

    public Settings withClock(Clock other) {
        return new Settings(author, environment, other, targets, blobs);
    }

    public Settings withTargets(int count) {
        return new Settings(author, environment, clock, count, blobs);
    }

    public Settings withBlobs(String address) {
        return new Settings(author, environment, clock, targets, address);
    }

    public Settings withToken(String token) {
        Map<String, String> variables = new HashMap<>(environment);
        variables.put("WEIR_TOKEN", token);
        return new Settings(author, variables, clock, targets, blobs);
    }

    /** Leaves out the environment, which may hold secrets. */
    @Override
    public String toString() {
        return "Settings[author=" + author + ", targets=" + targets + "]";
    }
}
