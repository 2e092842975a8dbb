package dev.weir.interchange;

import dev.weir.objects.WeirException;
import java.time.Instant;
import java.util.List;

/**
 * What a repository asks about a crate, and a store cannot know. Each may be empty.
 *
 * @param license an SPDX identifier or a URL
 * @param creators by default, the authors of the versions
 */
public record Deposit(String title, String description, String license, List<String> creators, Instant published) {
    public Deposit {
        if (!license.matches("[\\w.+-]*|https?://[^\\s<>\"{}|\\\\^`]+")) {
            throw WeirException.invalid(
                    "a licence is an SPDX identifier, such as CC-BY-4.0, or a URL, not '" + license + "'");
        }
    }

    String licenseUrl() {
        return license.contains("://") ? license : "https://spdx.org/licenses/" + license;
    }
}
