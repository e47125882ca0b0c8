package dev.payonce.account;

import dev.payonce.database.SecretHashes;
import dev.payonce.machine.Accounts;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.provider.spi.ProviderAccount;
import dev.payonce.settings.Sections;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Tells the state machine, from memory, which keys are known to open the account that this instance calls. The machine
 * needs this bean, so the check in its constructor comes before any call or claim.
 */
@Component
final class ProviderKeys implements Accounts {

    /** Every operation carries it, and it only has to tell a few keys apart. */
    private static final int HASH_DIGITS = 16;

    private final KeyHistory history;
    private final List<ConfiguredAccount> accounts;
    private volatile Map<String, CurrentKey> byProvider = Map.of();

    /**
     * This instance's key for one provider.
     *
     * @param proven the keys that open the same account, itself among them
     * @param unproven the provider's other keys
     */
    record CurrentKey(String provider, KnownKeys.Key key, List<KnownKeys.Key> proven, List<KnownKeys.Key> unproven) {}

    ProviderKeys(
            Providers providers,
            AccountHistory accountHistory,
            KeyHistory history,
            SecretHashes hashes,
            Environment environment) {
        this.history = history;
        this.accounts = providers.all().stream()
                .map(provider -> describe(provider, hashes, environment))
                .toList();
        accountHistory.checkAndRecord(accounts);
        refresh();
    }

    @Override
    public @Nullable String currentKey(String provider) {
        CurrentKey current = byProvider.get(provider);
        return current == null ? null : current.key().id();
    }

    @Override
    public boolean isSameAccount(String provider, @Nullable String key) {
        CurrentKey current = byProvider.get(provider);
        // It is absent where the key does not pick the account.
        return current == null || current.proven().stream().anyMatch(proven -> Objects.equals(proven.id(), key));
    }

    Collection<CurrentKey> all() {
        return byProvider.values();
    }

    /** Picks up the keys and links that other instances have recorded. */
    @Scheduled(fixedDelay = 1000)
    void refresh() {
        Map<String, KnownKeys> recorded = history.read();
        var next = new HashMap<String, CurrentKey>();
        for (ConfiguredAccount account : accounts) {
            String provider = account.provider();
            String hash = account.keyHash();
            if (hash != null) {
                KnownKeys known = recorded.getOrDefault(provider, KnownKeys.NONE);
                if (!known.has(hash)) { // a restore or a failover has lost it
                    history.record(provider, hash);
                    known = history.read(provider);
                }
                next.put(provider, current(provider, hash, known));
            }
        }
        byProvider = next;
    }

    private static CurrentKey current(String provider, String hash, KnownKeys known) {
        List<KnownKeys.Key> proven = known.sameAccountAs(hash);
        return new CurrentKey(
                provider,
                proven.stream().filter(key -> key.hash().equals(hash)).findAny().orElseThrow(),
                proven,
                known.keys().stream().filter(key -> !proven.contains(key)).toList());
    }

    private static ConfiguredAccount describe(Provider provider, SecretHashes hashes, Environment environment) {
        ProviderAccount account = provider.account();
        String ownUrl = Sections.isLocal(environment) ? environment.getProperty("payonce.local.url") : null;
        return new ConfiguredAccount(
                provider.name(),
                AccountName.of(provider.settings().type(), account, ownUrl),
                account.credential() == null
                        ? null
                        : hashes.of(account.credential()).substring(0, HASH_DIGITS),
                provider.settings().sameAccountAs());
    }
}
