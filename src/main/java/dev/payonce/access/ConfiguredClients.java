package dev.payonce.access;

import dev.payonce.settings.InvalidSettingException;
import dev.payonce.settings.Secrets;
import dev.payonce.settings.Sections;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Reads and checks {@code payonce.clients}, as far as that needs no database. */
@Component
final class ConfiguredClients {

    private static final String PREFIX = "payonce.clients";
    private static final int MIN_KEY_LENGTH = 16;

    private final List<Entry> entries = new ArrayList<>();

    record Entry(
            String name,
            @Nullable String renamedFrom,
            List<String> apiKeys,
            int rateLimit,
            Client.@Nullable Webhook webhook) {

        String prefix() {
            return PREFIX + "." + name;
        }

        @Override
        public String toString() {
            return name;
        }
    }

    ConfiguredClients(Environment environment) {
        var all = Sections.read(environment, PREFIX, ClientSettings.class);
        InvalidSettingException.check(!all.isEmpty(), PREFIX, "needs at least one client with api-keys");
        int minKeyLength = Sections.isLocal(environment) ? 1 : MIN_KEY_LENGTH;
        Set<String> keysInUse = new HashSet<>();
        all.forEach((name, settings) -> entries.add(check(name, settings, minKeyLength, keysInUse)));
    }

    List<Entry> all() {
        return entries;
    }

    private static Entry check(String name, ClientSettings settings, int minKeyLength, Set<String> keysInUse) {
        String prefix = PREFIX + "." + name;
        // Leaving it out does not mean none, or a misspelt name or an empty variable would lock an application out.
        InvalidSettingException.check(
                !settings.apiKeys().isEmpty(),
                prefix + ".api-keys",
                "is required. Set it to none if an admin makes all of this client's keys");
        List<String> apiKeys = settings.apiKeys().equals(List.of("none")) ? List.of() : settings.apiKeys();
        InvalidSettingException.check(settings.rateLimit() > 0, prefix + ".rate-limit", "must be at least 1");
        for (String key : apiKeys) {
            InvalidSettingException.check(
                    key.length() >= minKeyLength && Secrets.isUsable(key),
                    prefix + ".api-keys",
                    "must each be at least " + MIN_KEY_LENGTH + " visible ASCII characters");
            InvalidSettingException.check(keysInUse.add(key), prefix + ".api-keys", "has a key that is already in use");
        }
        String renamedFrom = StringUtils.hasText(settings.renamedFrom()) ? settings.renamedFrom() : null;
        InvalidSettingException.check(
                renamedFrom == null || renamedFrom.matches("[a-z0-9][a-z0-9_-]{0,62}"),
                prefix + ".renamed-from",
                "must be one name that this client had before");
        return new Entry(
                name,
                renamedFrom,
                apiKeys,
                settings.rateLimit(),
                settings.webhook() == null ? null : settings.webhook().checked(prefix + ".webhook"));
    }
}
