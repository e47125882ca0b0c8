package dev.payonce.settings;

import java.net.URI;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks the URLs that secrets and payment data are sent to. */
public final class Urls {

    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1]");

    private Urls() {}

    public static URI requireSafe(String setting, @Nullable URI url, boolean allowHttp) {
        if (url == null) {
            throw new InvalidSettingException(setting, "is required");
        }
        boolean http = "http".equalsIgnoreCase(url.getScheme());
        InvalidSettingException.check(
                (http || "https".equalsIgnoreCase(url.getScheme()))
                        && url.getHost() != null
                        && url.getRawUserInfo() == null,
                setting,
                "must be an https URL with a host and no user name");
        InvalidSettingException.check(
                !http || allowHttp || LOOPBACK.matcher(url.getHost()).matches(),
                setting,
                "must use https; http is only for loopback, unless allow-http is true beside it");
        return url;
    }
}
