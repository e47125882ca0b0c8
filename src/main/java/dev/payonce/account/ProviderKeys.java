package dev.payonce.account;

import dev.payonce.machine.Accounts;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
final class ProviderKeys implements Accounts {

    @Override
    public @Nullable String currentKey(String provider) {
        return null;
    }

    @Override
    public boolean isSameAccount(String provider, @Nullable String key) {
        return true;
    }
}
