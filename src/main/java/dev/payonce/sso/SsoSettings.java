package dev.payonce.sso;

import static dev.payonce.settings.InvalidSettingException.check;

import dev.payonce.access.Role;
import dev.payonce.settings.Secrets;
import dev.payonce.settings.StrictBinder;
import dev.payonce.settings.Urls;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.core.env.Environment;

/**
 * {@code payonce.sso}.
 *
 * @param roles the values of the claim that give each role. There is no default, since an identity provider's own
 *     {@code admin} is seldom meant for Payonce
 */
record SsoSettings(
        @Nullable URI issuer,
        boolean allowHttp,
        @DefaultValue("") String clientId,
        @DefaultValue("") String clientSecret,
        @Nullable URI redirectUri,
        @DefaultValue({"openid", "profile", "email"}) List<String> scopes,
        @DefaultValue("email") String nameClaim,
        @DefaultValue("roles") String rolesClaim,
        @DefaultValue Map<Role, List<String>> roles) {

    static final String PREFIX = "payonce.sso";

    /** Empty if single sign-on is not set up. */
    static Optional<SsoSettings> read(Environment environment) {
        var binder = new StrictBinder(environment);
        SsoSettings settings = binder.bind(PREFIX, SsoSettings.class);
        binder.refuseUnknown(PREFIX);
        if (settings.issuer == null && settings.clientId.isEmpty() && settings.roles.isEmpty()) {
            return Optional.empty();
        }
        settings.validate();
        return Optional.of(settings);
    }

    private void validate() {
        Urls.requireSafe(PREFIX + ".issuer", issuer, allowHttp);
        check(!clientId.isBlank() && !Secrets.isPlaceholder(clientId), PREFIX + ".client-id", "is required");
        check(Secrets.isUsable(clientSecret), PREFIX + ".client-secret", "is required");
        if (redirectUri != null) {
            check(
                    Urls.requireSafe(PREFIX + ".redirect-uri", redirectUri, allowHttp)
                            .toString()
                            .endsWith(SingleSignOn.CALLBACK),
                    PREFIX + ".redirect-uri",
                    "must end with " + SingleSignOn.CALLBACK);
        }
        check(scopes.contains("openid"), PREFIX + ".scopes", "must include openid");
        List<String> values = roles.values().stream().flatMap(List::stream).toList();
        check(
                !values.isEmpty()
                        && values.stream().noneMatch(value -> value.isBlank() || Secrets.isPlaceholder(value)),
                PREFIX + ".roles",
                "must say which values of the claim make a viewer, support or an admin");
    }

    @Override
    public String toString() {
        return PREFIX;
    }
}
