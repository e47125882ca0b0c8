package dev.payonce.settlement;

import dev.payonce.operation.OperationId;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;

/** Stored ids as the API spells them: a prefix and 32 hex digits. */
final class PublicIds {

    static final String REPORT = "rep_";
    static final String BREAK = "brk_";
    static final String DISPUTE_KIND = "DISPUTE";

    private PublicIds() {}

    static String of(String prefix, UUID id) {
        return prefix + id.toString().replace("-", "");
    }

    /** Of an operation of this stored kind, or of a dispute. */
    static String ofSubject(String kind, UUID id) {
        return kind.equals(DISPUTE_KIND)
                ? of("dis_", id)
                : OperationId.stored(kind, id).toString();
    }

    static String ofPayment(UUID id) {
        return ofSubject("CHARGE", id);
    }

    static Optional<UUID> parse(String prefix, String text) {
        return text.matches(prefix + "[0-9a-f]{32}")
                ? Optional.of(OperationId.uuid(HexFormat.of().parseHex(text, prefix.length(), text.length())))
                : Optional.empty();
    }
}
