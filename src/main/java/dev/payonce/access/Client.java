package dev.payonce.access;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An application that takes payments. It sees only its own data.
 *
 * @param name the first name it had. Its rows carry this one and its ids are derived from it, so a rename keeps it
 * @param configuredName its name in this instance's settings
 */
public record Client(
        String name, String configuredName, @Nullable Webhook webhook) {

    /** Where its events go. Each is signed with every signer, so that a secret can be rotated. */
    public record Webhook(
            URI url, List<com.standardwebhooks.Webhook> signers, Duration initialDelay, Duration timeout) {}

    /** For people: both names, if it was renamed. */
    public String label() {
        return name.equals(configuredName) ? name : configuredName + " (stored as " + name + ")";
    }
}
