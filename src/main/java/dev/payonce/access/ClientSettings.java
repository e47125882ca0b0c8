package dev.payonce.access;

import dev.payonce.settings.InvalidSettingException;
import dev.payonce.settings.Secrets;
import dev.payonce.settings.Urls;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** One entry of {@code payonce.clients}. */
record ClientSettings(
        @DefaultValue List<String> apiKeys,
        @DefaultValue("20000") int rateLimit,
        @Nullable String renamedFrom,
        @Nullable Webhook webhook) {

    record Webhook(
            @Nullable URI url,
            boolean allowHttp,
            @DefaultValue List<String> secret,
            @DefaultValue("5s") Duration initialDelay,
            @DefaultValue("15s") Duration timeout) {

        Client.Webhook checked(String prefix) {
            URI safe = Urls.requireSafe(prefix + ".url", url, allowHttp);
            InvalidSettingException.check(!secret.isEmpty(), prefix + ".secret", "is required");
            InvalidSettingException.checkAtLeast(initialDelay, Duration.ofMillis(50), prefix + ".initial-delay");
            InvalidSettingException.checkAtLeast(timeout, Duration.ofMillis(100), prefix + ".timeout");
            var signers = secret.stream()
                    .map(one -> Secrets.signer(prefix + ".secret", one))
                    .toList();
            return new Client.Webhook(safe, signers, initialDelay, timeout);
        }
    }
}
