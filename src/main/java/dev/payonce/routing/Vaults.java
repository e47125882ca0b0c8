package dev.payonce.routing;

import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import java.util.Set;
import java.util.TreeSet;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Providers with the same {@code vault} take each other's tokens. */
@Component
public final class Vaults {

    private final Providers providers;

    Vaults(Providers providers) {
        this.providers = providers;
    }

    /** The providers that take this one's tokens, itself included. */
    public Set<String> sharedWith(String provider) {
        String vault = providers.get(provider).settings().vault();
        var names = new TreeSet<>(Set.of(provider));
        for (Provider other : providers.all()) {
            if (StringUtils.hasText(vault) && vault.equals(other.settings().vault())) {
                names.add(other.name());
            }
        }
        return names;
    }
}
