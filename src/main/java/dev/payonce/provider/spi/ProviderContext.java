package dev.payonce.provider.spi;

import java.net.URI;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** What Payonce tells an {@link AdapterFactory} about one provider, and its checks on settings. */
public interface ProviderContext {

    /** The provider's name in the settings. */
    String name();

    /** The time that all instances agree on, for checking a webhook's timestamp. */
    Clock clock();

    /** The checked {@code base-url}, with no trailing slash. With no default, the setting is required. */
    String baseUrl(@Nullable String defaultUrl);

    /** Checks another required address in the same way. */
    String url(String setting, @Nullable URI value);

    /** Null unless {@code oauth} is set, in which case Payonce adds the {@code Authorization} header to each request. */
    @Nullable
    String oauthClientId();

    /** Returns a key or an id that is fit for a header. Stops the start if it is missing or an unresolved placeholder. */
    String required(String setting, @Nullable String value);

    /** Throw this to stop the start, as in {@code invalid("api-key", "must start with ak_")}. Never quote the value. */
    RuntimeException invalid(String setting, String problem);
}
