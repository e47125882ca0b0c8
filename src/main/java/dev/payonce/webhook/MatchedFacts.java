package dev.payonce.webhook;

import dev.payonce.dispute.Disputes;
import dev.payonce.engine.Engine;
import dev.payonce.machine.Input;
import dev.payonce.operation.Operation;
import dev.payonce.outside.OutsideNews;
import dev.payonce.outside.OutsideOperations;
import dev.payonce.provider.spi.DisputeReport;
import dev.payonce.provider.spi.Fact;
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
            outside.record(row, new OutsideNews(provider, made.operation(), made.status(), id, body), fact.news());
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
                    "The provider reports the dispute %s (%s) of %s, a second charge under this reference. It is not counted."
                            .formatted(report.providerId(), report.amount(), disputed.chargeProviderId()));
        }
        boolean recorded = disputes.record(charge, report);
        boolean expected = charge.isPaid() || !charge.status().isFinal();
        return recorded && expected && news instanceof Input.Notice notice ? new Input.Remark(notice.text()) : news;
    }

    /** A customer who was charged twice is likely to dispute the second charge, and that leaves the payment's own money whole. */
    private static boolean isOfSecondCharge(Operation payment, Fact.Disputed disputed) {
        String named = disputed.chargeProviderId();
        String ours = payment.state().providerId();
        return payment.isPaid() && named != null && ours != null && !named.equals(ours);
    }
}
