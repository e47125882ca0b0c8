package dev.payonce.provider.adyen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds Adyen's {@code redirectResult} in a query string, with or without its question mark, or in a whole URL. */
final class RedirectResult {

    static final int MAX_LENGTH = 20_000;

    private static final Pattern PARAMETER = Pattern.compile("(?:^|[?&#])redirectResult=([^&#]+)");

    private RedirectResult() {}

    static Optional<String> in(String query) {
        Matcher parameter = PARAMETER.matcher(query.strip());
        if (!parameter.find()) {
            return Optional.empty();
        }
        try {
            // The value is base64, in which a space can only be a plus sign that was decoded once too often.
            return Optional.of(URLDecoder.decode(parameter.group(1), UTF_8).replace(' ', '+'))
                    .filter(value -> value.length() <= MAX_LENGTH);
        } catch (IllegalArgumentException brokenEscape) {
            return Optional.empty();
        }
    }
}
