package dev.payonce.settings;

import java.net.URI;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks the URLs that secrets and payment data are sent to. */
public final class Urls {

    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1]");

    /** {@link URI#getHost} has no answer for a name with an underscore, which containers often have. */
    private static final Pattern AUTHORITY = Pattern.compile("([\\w.-]+|\\[[^\\]]+])(?::(\\d{0,5}))?");

    private Urls() {}

    public static URI requireSafe(String setting, @Nullable URI url, boolean allowHttp) {
        if (url == null) {
            throw new InvalidSettingException(setting, "is required");
        }
        boolean http = "http".equalsIgnoreCase(url.getScheme());
        InvalidSettingException.check(
                (http || "https".equalsIgnoreCase(url.getScheme()))
                        && !host(url).isEmpty(),
                setting,
                "must be an https URL with a host and no user name");
        InvalidSettingException.check(
                !http || allowHttp || LOOPBACK.matcher(host(url)).matches(),
                setting,
                "must use https; http is only for loopback, unless allow-http is true beside it");
        return url;
    }

    /** Empty if the URL has no host, or has a user name. */
    public static String host(URI url) {
        Matcher authority = AUTHORITY.matcher(Objects.toString(url.getRawAuthority(), ""));
        return authority.matches() ? authority.group(1) : "";
    }

    /** -1 if the URL has no valid port. */
    public static int port(URI url) {
        Matcher authority = AUTHORITY.matcher(Objects.toString(url.getRawAuthority(), ""));
        String digits = authority.matches() ? Objects.toString(authority.group(2), "") : "";
        return digits.isEmpty() || Integer.parseInt(digits) > 65_535 ? -1 : Integer.parseInt(digits);
    }
}
