package dev.weir.client;

import java.time.Clock;
import java.util.Map;

/**
 * How a store is opened.
 *
 * @param author whom commits are credited to
 * @param environment what steps take their variables from
 * @param targets how many storage targets a new store gets
 */
public record Settings(String author, Map<String, String> environment, Clock clock, int targets) {
    public static Settings defaults() {
        return of(System.getenv());
    }

    /** The author is {@code WEIR_AUTHOR}, or else the user's login name. */
    public static Settings of(Map<String, String> environment) {
        String author = environment.getOrDefault("WEIR_AUTHOR", System.getProperty("user.name"));
        return new Settings(author, environment, Clock.systemUTC(), 1);
    }

    public Settings withAuthor(String name) {
        return new Settings(name, environment, clock, targets);
    }

    public Settings withClock(Clock other) {
        return new Settings(author, environment, other, targets);
    }

    public Settings withTargets(int count) {
        return new Settings(author, environment, clock, count);
    }

    /** Leaves out the environment, which may hold secrets. */
    @Override
    public String toString() {
        return "Settings[author=" + author + ", targets=" + targets + "]";
    }
}
