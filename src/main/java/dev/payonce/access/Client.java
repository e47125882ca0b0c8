package dev.payonce.access;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An application that takes payments. It sees only its own data. */
public record Client(String name, @Nullable Webhook webhook) {

    /** Where its events go. Each is signed with every signer, so that a secret can be rotated. */
    public record Webhook(
            URI url, List<com.standardwebhooks.Webhook> signers, Duration initialDelay, Duration timeout) {}
}
