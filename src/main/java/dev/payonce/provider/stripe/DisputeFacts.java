package dev.payonce.provider.stripe;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.machine.Input;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.DisputeReport;
import dev.payonce.provider.spi.DisputeStatus;
import dev.payonce.provider.spi.Fact;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an event says of a dispute. Each shows it whole, in members that are the same in every API release. */
final class DisputeFacts {

    /** In the order in which they follow each other, which decides between events of one second. */
    private static final List<String> STATUSES = List.of(
            "warning_needs_response",
            "warning_under_review",
            "warning_closed",
            "needs_response",
            "under_review",
            "prevented",
            "lost",
            "won");

    private DisputeFacts() {}

    static Fact read(EventFacts event, Fact.Subject charge) {
        String named = requireNonNullElse(event.text("status"), "");
        DisputeStatus status = status(named, event);
        Money amount = event.money(event.member("amount").asLong(0));
        var notice = new Input.Notice("Stripe reports the dispute " + event.objectId()
                + (amount == null ? "" : " (" + amount + ")") + " as " + named + ".");
        if (status == null || amount == null || !DisputeReport.isAmount(amount)) {
            return new Fact(event.id(), charge, notice);
        }
        long rank = event.createdAt() * STATUSES.size() + STATUSES.indexOf(named) + 1;
        long dueBy = event.member("evidence_details").path("due_by").asLong(0);
        var report = DisputeReport.of(event.objectId(), status, amount, rank)
                .withReason(event.text("reason"))
                .withRespondBy(named.endsWith("needs_response") ? Instant.ofEpochSecond(dueBy) : null);
        return new Fact(event.id(), new Fact.Disputed(charge, report), notice);
    }

    private static @Nullable DisputeStatus status(String named, EventFacts event) {
        return switch (named) {
            case "warning_needs_response", "warning_under_review" -> DisputeStatus.INQUIRY;
            case "needs_response", "under_review" -> DisputeStatus.OPEN;
            case "won", "warning_closed" -> DisputeStatus.WON;
            case "lost" -> DisputeStatus.LOST;
            case "prevented" -> tookMoney(event) ? DisputeStatus.LOST : DisputeStatus.WON;
            default -> null;
        };
    }

    private static boolean tookMoney(EventFacts event) {
        return event.member("balance_transactions")
                        .valueStream()
                        .mapToLong(movement -> movement.path("amount").asLong(0))
                        .sum()
                < 0;
    }
}
