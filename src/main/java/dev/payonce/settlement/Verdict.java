package dev.payonce.settlement;

import dev.payonce.machine.Status;
import dev.payonce.settlement.Entry.Role;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What comparing one payment with its provider's reports shows. Each subject is judged on its net over all reports. */
final class Verdict {

    final List<Difference> differences = new ArrayList<>();
    /** By the key of each row whose tie has changed: the id of its entry now, if it has one. */
    final Map<UUID, @Nullable UUID> newTies = new HashMap<>();
    /** Open operations that the reports have as settled. Each is also a difference, for as long as it stays open. */
    final List<Evidence> evidence = new ArrayList<>();

    private final PaymentBooks books;
    private final Predicate<Instant> isOverdue;
    private final Predicate<Line> provesSuccess;
    private boolean unsettled;

    /** {@code providerId} is the one that the provider's API has for it, if the report says. */
    record Evidence(Entry entry, @Nullable String providerId, Difference whileOpen) {}

    /**
     * @param isOverdue whether a movement of that time should be in the reports by now
     * @param provesSuccess false for a row that the provider books while its operation is still pending
     */
    Verdict(PaymentBooks books, Predicate<Instant> isOverdue, Predicate<Line> provesSuccess) {
        this.books = books;
        this.isOverdue = isOverdue;
        this.provesSuccess = provesSuccess;
        if (books.lines().size() > PaymentBooks.MAX_LINES) {
            String message = "The reports have over " + PaymentBooks.MAX_LINES + " rows for this one payment.";
            differ(Break.Type.DUPLICATE, PublicIds.ofPayment(books.paymentId()), "", message);
        } else {
            Ties.of(books).forEach(this::judge);
        }
    }

    /** Whether it can change in a way that queues no review, so that it must be looked at again later. */
    boolean isUnsettled() {
        return unsettled;
    }

    private void judge(Ties.Subject subject, List<Ties.Tie> ties) {
        Net net = Net.of(ties);
        UUID tiedTo = subject instanceof Ties.Known known ? known.entry().id() : null;
        ties.stream()
                .filter(tie -> !Objects.equals(tie.line().tiedTo(), tiedTo))
                .forEach(tie -> newTies.put(tie.line().key(), tiedTo));
        if (subject instanceof Ties.Known known) {
            judge(known.entry(), net);
        } else if (subject instanceof Ties.Unknown && !net.isZero()) {
            unsettled = true; // a repeat of its request may bring it back
            Line first = net.counted().get(0).line();
            String id = first.providerId() == null ? "" : " (" + first.providerId() + ")";
            String message = "The reports have " + net + " under a reference that no operation has" + id
                    + ". A restore may have lost it, or it is another installation's.";
            differ(Break.Type.UNKNOWN, String.valueOf(first.reference()), net.toString(), message);
        } else if (subject instanceof Ties.Unrecorded unrecorded && !net.isZero()) {
            String what = unrecorded.flow() == Flow.REFUND ? "refunds" : "chargebacks";
            String message = "The reports have " + net + " in " + what + " that Payonce has no record of.";
            differ(Break.Type.AMOUNT, PublicIds.ofPayment(books.paymentId()), what + " " + net, message);
        }
    }

    private void judge(Entry entry, Net net) {
        boolean whole = entry.role() != Role.HOLD && net.times(entry.amount()) == 1;
        if (entry.status() == Status.FAILED) {
            if (!net.isZero()) {
                differ(Break.Type.STATUS, entry, net, "which has FAILED");
            }
        } else if (net.counted().isEmpty()) {
            if (entry.expected() != 0 && !entry.reserved() && isOverdue(entry)) {
                differ(
                        Break.Type.MISSING,
                        entry,
                        net,
                        "although " + entry.amount() + " should have been settled by now");
            }
        } else if (!whole && !net.isZero()) {
            unsettled |= !entry.status().isFinal();
            if (entry.role() == Role.HOLD) {
                differ(Break.Type.AMOUNT, entry, net, "beyond its captures");
            } else if (net.repeats(entry.amount())) {
                differ(
                        Break.Type.DUPLICATE,
                        entry,
                        net,
                        "which is " + net.times(entry.amount()) + " times its " + entry.amount());
            } else {
                differ(Break.Type.AMOUNT, entry, net, "but Payonce has " + entry.amount());
            }
        } else if (!entry.status().isFinal()) {
            unsettled = true;
            if (whole && net.counted().stream().anyMatch(Ties.Tie::named)) {
                judgeOpen(entry, net);
            }
        } else if (whole != (entry.expected() != 0) && !entry.reserved()) {
            awaitChange(entry, net);
        }
    }

    /** The reports have all of an operation that has not ended. */
    private void judgeOpen(Entry entry, Net net) {
        Line row = net.counted().get(0).line();
        if (provesSuccess.test(row)) {
            String id =
                    entry.isCharge() && row.paymentProviderId() != null ? row.paymentProviderId() : row.providerId();
            evidence.add(new Evidence(entry, id, differ(Break.Type.STATUS, entry, net, "which is still open")));
        } else if (entry.status() != Status.PENDING) {
            differ(Break.Type.STATUS, entry, net, "which is still open");
        }
    }

    /** The reports have it in effect and we do not, or the reverse. */
    private void awaitChange(Entry entry, Net net) {
        // We hear of a reversal or a dispute's next turn before any report can have it.
        boolean mayLag = entry.role() == Role.DISPUTE || !entry.inEffect();
        if (mayLag && !isOverdue(entry)) {
            return;
        }
        if (entry.inEffect()) {
            differ(Break.Type.AMOUNT, entry, net, "after taking it back, but Payonce has " + entry.amount());
        } else {
            differ(Break.Type.AMOUNT, entry, net, "but by the provider's latest word no money has moved");
        }
    }

    private boolean isOverdue(Entry entry) {
        return entry.since() == null || isOverdue.test(entry.since());
    }

    private Difference differ(Break.Type type, Entry entry, Net net, String but) {
        String message = "The reports have " + net + " for this "
                + entry.role().name().toLowerCase(Locale.ROOT) + ", " + but + ".";
        return differ(
                type,
                entry.publicId(),
                net + " " + entry.amount() + " " + entry.status().isFinal(),
                message);
    }

    private Difference differ(Break.Type type, String subject, String figures, String message) {
        var difference = new Difference(books.paymentId(), books.client(), type, subject, figures, message);
        differences.add(difference);
        return difference;
    }
}
