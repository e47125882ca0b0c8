package dev.payonce.http;

import static dev.payonce.settings.InvalidSettingException.check;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.payonce.settings.Secrets;
import dev.payonce.settings.StrictBinder;
import dev.payonce.settings.Urls;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import org.apache.hc.core5.http.HttpHost;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.core.env.Environment;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.util.PatternMatchUtils;

/**
 * The HTTP proxy of {@code payonce.proxy}, through which https requests are tunnelled. Plain http never uses it: the proxy
 * would read the credentials, and its own errors could not be told from the other party's.
 */
@Component
public final class OutboundProxy {

    static final OutboundProxy NONE = new OutboundProxy(new Settings(null, "", "", List.of()));

    private static final String PREFIX = "payonce.proxy";

    private final @Nullable HttpHost address;
    private final @Nullable String authorization;
    private final String[] noProxy;

    record Settings(
            @Nullable URI url,
            @DefaultValue("") String username,
            @DefaultValue("") String password,
            @DefaultValue List<String> noProxy) {}

    @Autowired
    public OutboundProxy(Environment environment) {
        this(read(environment));
    }

    OutboundProxy(Settings settings) {
        this.address = address(settings);
        this.authorization = authorization(settings);
        // A leading dot is how the NO_PROXY variable says "any host under".
        this.noProxy = settings.noProxy().stream()
                .map(host -> (host.startsWith(".") ? "*" : "") + host.toLowerCase(Locale.ROOT))
                .toArray(String[]::new);
    }

    /** Null to connect directly. */
    @Nullable
    HttpHost routeTo(HttpHost target) {
        boolean direct = !"https".equalsIgnoreCase(target.getSchemeName())
                || PatternMatchUtils.simpleMatch(noProxy, target.getHostName().toLowerCase(Locale.ROOT));
        return direct ? null : address;
    }

    @Nullable
    String authorization() {
        return authorization;
    }

    private static Settings read(Environment environment) {
        var binder = new StrictBinder(environment);
        Settings settings = binder.bind(PREFIX, Settings.class);
        binder.refuseUnknown(PREFIX);
        return settings;
    }

    private static @Nullable HttpHost address(Settings settings) {
        URI url = settings.url();
        if (url == null) {
            check(settings.username().isEmpty() && settings.password().isEmpty(), PREFIX + ".url", "is required");
            return null;
        }
        String host = Urls.host(url);
        int port = Urls.port(url);
        check(
                "http".equalsIgnoreCase(url.getScheme()) && !host.isEmpty() && port > 0,
                PREFIX + ".url",
                "must have the form http://host:port; credentials go in username and password beside it");
        return new HttpHost("http", host, port);
    }

    private static @Nullable String authorization(Settings settings) {
        String username = settings.username();
        if (username.isEmpty() && settings.password().isEmpty()) {
            return null;
        }
        check(
                !username.isEmpty() && !username.contains(":") && !Secrets.isPlaceholder(username),
                PREFIX + ".username",
                "is required with a password, and must have no colon");
        check(!Secrets.isPlaceholder(settings.password()), PREFIX + ".password", "names a variable that is not set");
        return "Basic " + HttpHeaders.encodeBasicAuth(username, settings.password(), UTF_8);
    }
}
