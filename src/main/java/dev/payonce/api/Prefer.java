package dev.payonce.api;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.web.Problem;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Collections;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Prefer header (RFC 7240). Preferences that are not ours are ignored, as it asks. */
@Hidden
public record Prefer(boolean async, Duration maxWait) {

    static final Duration MAX_WAIT = Duration.ofSeconds(60);

    private static final Pattern WAIT = Pattern.compile("wait\\s*=\\s*\"?(\\d{1,18})\"?");

    public static Prefer of(HttpServletRequest request, Duration defaultWait) {
        boolean async = false;
        Duration wait = null;
        for (String header : Collections.list(request.getHeaders("Prefer"))) {
            for (String part : header.toLowerCase(Locale.ROOT).split("[,;]", -1)) {
                String preference = part.strip();
                Matcher seconds = WAIT.matcher(preference);
                if (preference.equals("respond-async")) {
                    async = true;
                } else if (seconds.matches()) {
                    wait = Duration.ofSeconds(Math.min(Long.parseLong(seconds.group(1)), MAX_WAIT.toSeconds()));
                } else if (preference.split("=", 2)[0].strip().equals("wait")) {
                    throw Problem.invalid("Prefer", "must give wait in whole seconds, as in wait=10");
                }
            }
        }
        return new Prefer(async, requireNonNullElse(wait, async ? Duration.ZERO : defaultWait));
    }
}
