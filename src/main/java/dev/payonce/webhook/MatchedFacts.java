package dev.payonce.webhook;

import dev.payonce.dispute.Disputes;
import dev.payonce.engine.Engine;
import dev.payonce.machine.Input;
import dev.payonce.operation.Operation;
import dev.payonce.outside.OutsideNews;
import dev.payonce.outside.OutsideOperations;
import dev.payonce.provider.spi.DisputeReport;
import dev.payonce.provider.spi.Fact;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Takes in a fact whose operation has been found. One about a charge may add an operation or a dispute to its payment. */
@Component
final class MatchedFacts {

    private final Engine engine;
    private final OutsideOperations outside;
    private final Disputes disputes;

    MatchedFacts(Engine engine, OutsideOperations outside, Disputes disputes) {
        this.engine = engine;
        this.outside = outside;
        this.disputes = disputes;
    }

    void take(Operation row, String provider, Fact fact, String body) {
        String id = LostOperations.webhookId(provider, fact);
        if (fact.subject() instanceof Fact.MadeOutside made) {
            var told = new OutsideNews(provider, made.operation(), made.status(), id, body);
            outside.record(row, told, unlessRetryOfSecondCharge(row, told, fact.news()));
            return;
        }
        Input.News news = fact.subject() instanceof Fact.Disputed disputed
                ? afterRecording(row, provider, disputed, fact.news())
                : fact.news();
        engine.hear(row, provider, news, id, body);
    }

    /** A dispute has a list and an alert of its own. It asks for attention only if it is not of the money that the payment took. */
    private Input.News afterRecording(Operation charge, String provider, Fact.Disputed disputed, Input.News news) {
        DisputeReport report = disputed.report();
        if (!charge.id().isPayment() || !charge.state().provider().equals(provider)) {
            disputes.noteOnAttempt(charge.origin().paymentId().attemptAt(provider), report);
            return news;
        }
        if (isOfSecondCharge(charge, disputed)) {
            return new Input.Notice(
                    "The provider reports a dispute (%s) of %s, which is not this payment's charge. It is not counted."
                            .formatted(report.amount(), disputed.chargeProviderId()));
        }
        boolean recorded = disputes.record(charge, report);
        boolean expected = charge.isPaid() || !charge.status().isFinal();
        return recorded && expected && news instanceof Input.Notice notice ? new Input.Remark(notice.text()) : news;
    }

    /** A customer who was charged twice is likely to dispute the second charge, and that leaves the payment's own money whole. */
    private boolean isOfSecondCharge(Operation payment, Fact.Disputed disputed) {
        String named = disputed.chargeProviderId();
        // In a report that does not name its dispute, the one id may be the dispute's after all.
        return isAnotherCharge(payment, named)
                && disputes.of(payment.id()).stream()
                        .noneMatch(known -> known.providerId().equals(named));
    }

    /** A charge takes the id of a retry for its own, and its refunds would then go to the second charge. */
    private static Input.News unlessRetryOfSecondCharge(Operation payment, OutsideNews told, Input.News ofCharge) {
        String named = told.operation().chargeProviderId();
        return ofCharge instanceof Input.Seen seen
                        && seen.view().retried()
                        && payment.state().provider().equals(told.provider())
                        && isAnotherCharge(payment, named)
                ? new Input.Notice(
                        "The provider reports the %s of %s, which is not this payment's charge. It is not counted."
                                .formatted(told.operation(), named))
                : ofCharge;
    }

    private static boolean isAnotherCharge(Operation payment, @Nullable String named) {
        String ours = payment.state().providerId();
        return payment.isPaid() && named != null && ours != null && !named.equals(ours);
    }
}
