package dev.payonce.operation;

import dev.payonce.machine.Kind;
import dev.payonce.settings.Secrets;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An operation's id, such as {@code pay_} and 32 hex digits. A payment's id is that of its charge.
 *
 * @param isAttempt it is a charge that its payment has moved on from
 */
public record OperationId(Kind kind, UUID value, boolean isAttempt) {

    private static final String ATTEMPT = "ATTEMPT";
    private static final String ATTEMPT_PREFIX = "att_";
    private static final HexFormat HEX = HexFormat.of();
    private static final Pattern ID = Pattern.compile("([a-z]{3}_)([0-9a-f]{32})");
    private static final Pattern REFERENCE = Pattern.compile("po_([0-9a-f]{32})[0-9a-f]{8}");

    /** By the name of a provider that is or was configured. */
    private static final Map<String, String> SUFFIXES = new ConcurrentHashMap<>();

    public OperationId(Kind kind, UUID value) {
        this(kind, value, false);
    }

    /** From the columns {@code kind} and {@code id}. */
    public static OperationId stored(String kind, UUID value) {
        return kind.equals(ATTEMPT)
                ? new OperationId(Kind.CHARGE, value, true)
                : new OperationId(Kind.valueOf(kind), value);
    }

    public boolean isPayment() {
        return kind == Kind.CHARGE && !isAttempt;
    }

    /** Of a payment: the id of its attempt at this provider. */
    public OperationId attemptAt(String provider) {
        return stored(ATTEMPT, uuid(Secrets.sha256("attempt " + value + " " + provider)));
    }

    public static Optional<OperationId> parse(String text) {
        Matcher id = ID.matcher(text);
        if (!id.matches()) {
            return Optional.empty();
        }
        UUID value = uuid(HEX.parseHex(id.group(2)));
        if (id.group(1).equals(ATTEMPT_PREFIX)) {
            return Optional.of(stored(ATTEMPT, value));
        }
        return Stream.of(Kind.values())
                .filter(kind -> prefix(kind).equals(id.group(1)))
                .findAny()
                .map(kind -> new OperationId(kind, value));
    }

    /** What this provider knows the operation by. It holds the id, so that a webhook needs no index of its own. */
    public String referenceAt(String provider) {
        return "po_" + hex() + SUFFIXES.computeIfAbsent(provider, name -> HEX.formatHex(Secrets.sha256(name), 0, 4));
    }

    public static Optional<UUID> inReference(String text) {
        Matcher reference = REFERENCE.matcher(text);
        return reference.matches() ? Optional.of(uuid(HEX.parseHex(reference.group(1)))) : Optional.empty();
    }

    /** As {@link #inReference}, but past the suffix that an adapter gives one step, as in {@code po_..._void1}. */
    public static Optional<UUID> inKey(String text) {
        Matcher reference = REFERENCE.matcher(text);
        return reference.lookingAt() ? inReference(reference.group()) : Optional.empty();
    }

    public static UUID uuid(byte[] bytes) {
        var buffer = ByteBuffer.wrap(bytes);
        return new UUID(buffer.getLong(), buffer.getLong());
    }

    @Override
    public String toString() {
        return (isAttempt ? ATTEMPT_PREFIX : prefix(kind)) + hex();
    }

    private String hex() {
        return HEX.toHexDigits(value.getMostSignificantBits()) + HEX.toHexDigits(value.getLeastSignificantBits());
    }

    private static String prefix(Kind kind) {
        return switch (kind) {
            case CHARGE -> "pay_";
            case REFUND -> "ref_";
            case CAPTURE -> "cap_";
            case CANCELLATION -> "can_";
        };
    }
}
