package dev.payonce.provider.guard;

import dev.payonce.provider.spi.ProviderContext;
import dev.payonce.settings.InvalidSettingException;
import dev.payonce.settings.Secrets;
import dev.payonce.settings.Urls;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A provider's common settings with its name, so that a complaint can name a setting in full. */
record ProviderConfig(String name, ProviderSettings settings, Clock clock) implements ProviderContext {

    static final String PREFIX = "payonce.providers";

    @Override
    public String baseUrl(@Nullable String defaultUrl) {
        return url(
                "base-url",
                settings.baseUrl() == null && defaultUrl != null ? URI.create(defaultUrl) : settings.baseUrl());
    }

    @Override
    public String url(String setting, @Nullable URI value) {
        URI url = safeUrl(setting, value);
        if (url.getRawQuery() != null) {
            throw invalid(setting, "must have no query");
        }
        return url.toString().replaceAll("/+$", "");
    }

    @Override
    public @Nullable String oauthClientId() {
        return settings.oauth() == null ? null : settings.oauth().clientId();
    }

    @Override
    public String required(String setting, @Nullable String value) {
        if (value == null || !Secrets.isUsable(value)) {
            throw invalid(setting, "is required, in visible ASCII characters");
        }
        return value;
    }

    @Override
    public InvalidSettingException invalid(String setting, String problem) {
        return new InvalidSettingException(fullName(setting), problem);
    }

    URI safeUrl(String setting, @Nullable URI url) {
        return Urls.requireSafe(fullName(setting), url, settings.allowHttp());
    }

    String fullName(String setting) {
        return PREFIX + "." + name + "." + setting;
    }

    /** Only this limit can end a name lookup, so it must not outlast the call's. */
    Duration connectTimeout() {
        return Collections.min(List.of(settings.connectTimeout(), settings.timeout()));
    }
}
