package dev.payonce.routing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Providers with the same {@code vault} take each other's tokens. */
@Component
public final class Vaults {

    private final Map<String, List<String>> sharing;

    Vaults(Providers providers) {
        sharing = providers.all().stream()
                .collect(toMap(
                        Provider::name,
                        one -> providers.all().stream()
                                .filter(other -> share(one, other))
                                .map(Provider::name)
                                .sorted()
                                .toList()));
    }

    /** The providers that take this one's tokens, itself included. */
    public List<String> sharedWith(String provider) {
        return requireNonNull(sharing.get(provider));
    }

    private static boolean share(Provider one, Provider other) {
        String vault = one.settings().vault();
        return one.name().equals(other.name())
                || (StringUtils.hasText(vault) && vault.equals(other.settings().vault()));
    }
}
