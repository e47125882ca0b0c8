package dev.payonce.api;

import dev.payonce.operation.Operation;
import dev.payonce.operation.Totals;
import dev.payonce.settings.Secrets;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Which refunds, captures and cancellations a payment had when an operator looked at it. Unlike its version, this stays
 * the same through lookups and webhooks. The totals are in it because they alone count what a restore has lost.
 *
 * @param text the number of follow-ups, a hyphen and a hash
 */
public record PaymentStamp(String text) {

    private static final Pattern COUNT = Pattern.compile("(\\d{1,4})-.*");

    /** {@code others} must have been read after the payment, so that its version is no newer than they are. */
    public static PaymentStamp of(Operation payment, List<Operation> others) {
        List<Operation> followUps = followUps(others);
        Totals totals = payment.totals();
        List<Object> all = List.of(
                followUps.stream().map(Operation::id).toList(),
                totals.refundReserved(),
                totals.captureReserved(),
                totals.holdUsed());
        return new PaymentStamp(
                followUps.size() + "-" + HexFormat.of().formatHex(Secrets.sha256(all.toString()), 0, 8));
    }

    /** Those of {@code others}, which are newest first, that were made after this stamp. */
    public List<Operation> madeSince(List<Operation> others) {
        List<Operation> followUps = followUps(others);
        Matcher count = COUNT.matcher(text);
        return followUps.subList(
                0, count.matches() ? Math.max(0, followUps.size() - Integer.parseInt(count.group(1))) : 0);
    }

    private static List<Operation> followUps(List<Operation> others) {
        return others.stream().filter(row -> !row.id().isAttempt()).toList();
    }
}
