package dev.payonce.operation;

import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A saved method's id: {@code pym_} and 32 hex digits. One that a payment saved has that payment's digits. */
public record PaymentMethodId(UUID value) {

    private static final Pattern ID = Pattern.compile("pym_([0-9a-f]{32})");

    public static Optional<PaymentMethodId> parse(String text) {
        Matcher id = ID.matcher(text);
        return id.matches()
                ? Optional.of(
                        new PaymentMethodId(OperationId.uuid(HexFormat.of().parseHex(id.group(1)))))
                : Optional.empty();
    }

    @Override
    public String toString() {
        return "pym_" + value.toString().replace("-", "");
    }
}
