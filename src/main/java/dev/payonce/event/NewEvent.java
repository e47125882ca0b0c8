package dev.payonce.event;

import dev.payonce.web.ApiJson;
import java.time.Instant;
import java.util.HexFormat;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/**
 * An event that is about to be committed.
 *
 * @param data what it carries, which is written as the API writes it
 */
public record NewEvent(String id, String client, String type, Instant at, Object data) {

    private record Body(String id, String type, Instant timestamp, Object data) {}

    /** For something that can happen to its subject again and again. */
    public static NewEvent of(String client, String type, Instant at, Object data) {
        var random = ThreadLocalRandom.current();
        // Unique, not secret. The time keeps it so even if two instances were to draw the same numbers.
        return new NewEvent(
                id(at.toEpochMilli() << 16 | random.nextInt(1 << 16), random.nextLong()), client, type, at, data);
    }

    /** For something that happens to its subject only once. If a restore makes it happen again, it has the same id. */
    public static NewEvent once(UUID subject, String client, String type, Instant at, Object data) {
        String id = id(subject.getMostSignificantBits(), subject.getLeastSignificantBits() ^ type.hashCode());
        return new NewEvent(id, client, type, at, data);
    }

    String body() {
        return ApiJson.write(new Body(id, type, at, data));
    }

    private static String id(long high, long low) {
        return "evt_" + HexFormat.of().toHexDigits(high) + HexFormat.of().toHexDigits(low);
    }
}
