package dev.payonce.access;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The wrong passwords given for one operator, by where they came from: ten at once, then one every 10 seconds. Nothing is
 * counted against the operator as such, so a stranger elsewhere cannot lock them out. Not thread-safe.
 */
final class FailedLogins {

    static final int MAX_SOURCES = 10_000;

    private static final int BURST = 10;
    private static final long INTERVAL = Duration.ofSeconds(10).toNanos();
    private static final Pattern IPV6 = Pattern.compile("[\\p{XDigit}]*:[\\p{XDigit}:.]+");

    /** When each source's wrong guesses will all have been forgiven, least recently seen first. */
    private final Map<String, Long> forgivenAt = new LinkedHashMap<>(16, 0.75f, true);

    /** An address, or for IPv6 its /64, since one machine may have all of that. */
    static String sourceOf(String address) {
        String bare = address.split("%", 2)[0];
        try {
            // In brackets it is parsed, and never looked up.
            return IPV6.matcher(bare).matches() && InetAddress.getByName("[" + bare + "]") instanceof Inet6Address six
                    ? HexFormat.of().formatHex(six.getAddress(), 0, 8) + "/64"
                    : bare;
        } catch (UnknownHostException malformed) {
            return bare;
        }
    }

    /** How long this source must wait before its next try; zero if it may try now. */
    Duration retryAfter(String source, long nanoTime) {
        return Duration.ofNanos(Math.max(0, timeToForgive(source, nanoTime) - (BURST - 1) * INTERVAL));
    }

    void record(String source, long nanoTime) {
        forgivenAt.put(source, nanoTime + timeToForgive(source, nanoTime) + INTERVAL);
        if (forgivenAt.size() > MAX_SOURCES) {
            forgivenAt.remove(forgivenAt.keySet().iterator().next());
        }
    }

    private long timeToForgive(String source, long nanoTime) {
        return Math.max(0, forgivenAt.getOrDefault(source, nanoTime) - nanoTime);
    }
}
