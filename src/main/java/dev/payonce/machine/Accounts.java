package dev.payonce.machine;

import org.jspecify.annotations.Nullable;

/** Rule 12: which account a provider's key opens. Keys are named by short ids that give nothing away. */
public interface Accounts {

    /** The key that this instance calls the provider with; null for the first one that was ever recorded. */
    @Nullable
    String currentKey(String provider);

    /** Whether the current key is that one, or is known to open the same account. */
    boolean isSameAccount(String provider, @Nullable String key);
}
