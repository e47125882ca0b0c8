package dev.payonce.provider.adyen;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Input;
import dev.payonce.machine.Revert;
import dev.payonce.machine.RevertName;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The reference and idempotency key of one round of a revert, such as {@code po_..._void2}. Webhooks echo it under
 * their signature, which tells our own reverts from a client's cancellation and from anything done in the dashboard.
 */
record RevertReference(String charge, Method method, int round) {

    private static final Pattern FORM = Pattern.compile("(po_.+)_(tech|void|back)(\\d{1,9})");

    /** Adyen's three ways to undo a payment. */
    enum Method {
        TECHNICAL_CANCEL("tech"),
        CANCEL("void"),
        REVERSAL("back");

        private final String tag;

        Method(String tag) {
            this.tag = tag;
        }

        /** A technical cancel names the payment by our reference, so it may have failed by coming first. */
        Input.RevertFailed failure(RevertName name) {
            return new Input.RevertFailed(
                    this == REVERSAL ? CallType.REVERSE : CallType.VOID,
                    this == TECHNICAL_CANCEL ? Revert.Fate.NOT_FOUND : Revert.Fate.REFUSED,
                    name);
        }
    }

    static RevertReference of(String charge, Revert revert) {
        Method method = revert.type() == CallType.REVERSE
                ? Method.REVERSAL
                : revert.sentBeforeAck() ? Method.TECHNICAL_CANCEL : Method.CANCEL;
        return new RevertReference(charge, method, revert.round());
    }

    static Optional<RevertReference> parse(String text) {
        Matcher form = FORM.matcher(text);
        if (form.matches()) {
            for (Method method : Method.values()) {
                if (method.tag.equals(form.group(2))) {
                    return Optional.of(new RevertReference(form.group(1), method, Integer.parseInt(form.group(3))));
                }
            }
        }
        return Optional.empty();
    }

    @Override
    public String toString() {
        return charge + "_" + method.tag + round;
    }
}
