package dev.payonce.account;

import dev.payonce.provider.spi.ProviderAccount;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An account as it is stored, printed and given to {@code same-account-as}: {@code stripe:live@https://api.stripe.com}.
 * Databases hold these, so the form must never change.
 */
final class AccountName {

    private AccountName() {}

    /** @param ownUrl where this instance serves the sandbox, if it does. Its port may differ on every start */
    static String of(@Nullable String type, ProviderAccount account, @Nullable String ownUrl) {
        String address = normalized(account.address());
        String own = ownUrl == null ? null : normalized(ownUrl);
        if (own != null && address.startsWith(own + "/")) {
            address = address.substring(own.length());
        }
        return Stream.of(type, account.mode(), account.merchant())
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining(":"))
                + "@" + address;
    }

    /** One spelling for those that reach the same place. */
    private static String normalized(String address) {
        URI url;
        try {
            url = new URI(address);
        } catch (URISyntaxException notAUrl) {
            return address;
        }
        // Not getHost(), which is null for a name with an underscore.
        if (url.getScheme() == null || url.getRawAuthority() == null) {
            return address;
        }
        String scheme = url.getScheme().toLowerCase(Locale.ROOT);
        String hostAndPort = url.getRawAuthority()
                .toLowerCase(Locale.ROOT)
                .replaceFirst(".*@", "")
                .replaceFirst(scheme.equals("http") ? ":(80)?$" : ":(443)?$", "");
        return scheme + "://" + hostAndPort + url.getRawPath().replaceAll("/+$", "")
                + (url.getRawQuery() == null ? "" : "?" + url.getRawQuery());
    }
}
