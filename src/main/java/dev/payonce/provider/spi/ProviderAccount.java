package dev.payonce.provider.spi;

import org.jspecify.annotations.Nullable;

/**
 * Which account a provider's settings lead to. Payonce stores it, and does not start if it changes unannounced.
 *
 * @param address where calls go
 * @param merchant the account's name, where each request gives it
 * @param mode such as {@code live} or {@code test}, where the settings tell
 * @param credential what picks the account where no request names it, such as an API key. Only a hash is stored
 */
public record ProviderAccount(
        String address,
        @Nullable String merchant,
        @Nullable String mode,
        @Nullable String credential) {

    @Override
    public String toString() {
        return "ProviderAccount[" + address + "]";
    }
}
