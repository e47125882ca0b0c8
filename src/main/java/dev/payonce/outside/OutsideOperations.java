package dev.payonce.outside;

import dev.payonce.engine.Engine;
import dev.payonce.gap.UnknownReferences;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.operation.Operation;
import dev.payonce.operation.store.Operations;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Rule 17: takes in news of refunds, captures and cancellations that were made at the provider. Each step may be repeated. */
@Component
public final class OutsideOperations {

    private static final Logger LOG = LoggerFactory.getLogger(OutsideOperations.class);

    private final Operations operations;
    private final OutsideRows rows;
    private final EarlyNews early;
    private final UnknownReferences lost;
    private final Engine engine;

    OutsideOperations(Operations operations, OutsideRows rows, EarlyNews early, UnknownReferences lost, Engine engine) {
        this.operations = operations;
        this.rows = rows;
        this.early = early;
        this.lost = lost;
        this.engine = engine;
    }

    /**
     * Records the operation once, however often and in whatever order its news comes.
     *
     * @param charge a payment, or an attempt that one has moved on from
     * @param ofCharge what the charge hears if this is no operation of the payment's, as when the payment has failed
     */
    public void record(Operation charge, OutsideNews news, Input.News ofCharge) {
        Verdict verdict = judge(charge, news, true);
        boolean tellsCharge = verdict == Verdict.OF_CHARGE
                || (verdict == Verdict.WAIT && !charge.status().isFinal() && helpsToSettle(news, ofCharge));
        if (verdict == Verdict.WAIT) {
            early.keep(charge, news, tellsCharge);
            tell(charge, news, "kept", new Input.Remark(reported(news) + ". It is kept until more is known."));
        }
        if (tellsCharge) {
            engine.hear(charge, news.provider(), ofCharge, news.id(), news.body());
        }
    }

    @Scheduled(fixedDelay = 500)
    void judgeEarlyNews() {
        for (EarlyNews.Kept kept : early.takeDue()) {
            try {
                judgeAgain(kept);
            } catch (RuntimeException e) {
                LOG.warn("Early news of the payment {} could not be taken in, and is tried again", kept.payment(), e);
            }
        }
    }

    private void judgeAgain(EarlyNews.Kept kept) {
        Operation payment = operations.find(kept.payment()).orElseThrow();
        Verdict verdict = judge(payment, kept.news(), kept.isRecent());
        if (verdict == Verdict.OF_CHARGE && !kept.wasToldToCharge()) {
            askOperator(payment, kept.news());
        }
        if (verdict != Verdict.WAIT) {
            early.remove(kept);
        }
    }

    /** A capture's amount is not its hold's, so the charge would take it for a mismatch. */
    private static boolean helpsToSettle(OutsideNews news, Input.News ofCharge) {
        return !(ofCharge instanceof Input.Notice)
                && !(ofCharge instanceof Input.Seen && news.operation().kind() == Kind.CAPTURE);
    }

    /** Also does what the verdict asks, unless that is to wait or to tell the charge. */
    private Verdict judge(Operation payment, OutsideNews news, boolean patient) {
        // Read first: one of ours that gets the provider's id meanwhile is then found one way or the other.
        List<Operation> followUps = operations.followUps(payment.id());
        boolean known = rows.hearIfKnown(payment, news);
        Verdict verdict = known
                ? Verdict.RECORD
                : isLostOfOurs(payment, news) ? Verdict.UNCLEAR : Verdict.on(news, payment, followUps, patient);
        if (verdict == Verdict.RECORD) {
            if (!known) {
                rows.add(payment, news);
            }
            engine.explainRevert(operations.find(payment.id()).orElseThrow());
        } else if (verdict == Verdict.UNCLEAR) {
            askOperator(payment, news);
        } else if (verdict == Verdict.NOTHING_NEW) {
            tell(payment, news, "old", new Input.Remark(reported(news) + ". It changes no total."));
        }
        return verdict;
    }

    private boolean isLostOfOurs(Operation payment, OutsideNews news) {
        return news.operation().mayBeOurs()
                && lost.counts(payment.id().value(), news.operation().providerId());
    }

    private void askOperator(Operation payment, OutsideNews news) {
        String why = ". It is not counted: it does not fit this payment, or may be counted already.";
        tell(payment, news, "unclear", new Input.Notice(reported(news) + why));
    }

    /** One piece of news can be told in several ways over time, so each has an id of its own. */
    private void tell(Operation charge, OutsideNews news, String how, Input.News what) {
        engine.hear(charge, news.provider(), what, how + " " + news.id(), news.body());
    }

    private static String reported(OutsideNews news) {
        return "The provider reports the " + news.operation();
    }
}
