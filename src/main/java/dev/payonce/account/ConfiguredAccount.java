package dev.payonce.account;

import org.jspecify.annotations.Nullable;

/**
 * What a provider's name stands for in this instance's settings.
 *
 * @param account as {@link AccountName} spells it
 * @param keyHash null where every request names the account, so that the key does not pick it
 */
record ConfiguredAccount(
        String provider,
        String account,
        @Nullable String keyHash,
        @Nullable String sameAccountAs) {

    String prefix() {
        return "payonce.providers." + provider;
    }
}
