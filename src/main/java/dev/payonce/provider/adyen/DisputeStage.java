package dev.payonce.provider.adyen;

import dev.payonce.money.Money;
import dev.payonce.provider.spi.DisputeReport;
import dev.payonce.provider.spi.DisputeStatus;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Adyen's dispute events, in the order in which they follow each other. An event's time is not signed, so the furthest
 * stage counts.
 */
enum DisputeStage {
    /** It answers an inquiry or a chargeback, and does not say which. */
    INFORMATION_SUPPLIED(10, DisputeStatus.INQUIRY),
    REQUEST_FOR_INFORMATION(20, DisputeStatus.INQUIRY),
    NOTIFICATION_OF_CHARGEBACK(30, DisputeStatus.OPEN),
    CHARGEBACK(40, DisputeStatus.OPEN),
    DISPUTE_DEFENSE_PERIOD_ENDED(50, DisputeStatus.LOST),
    CHARGEBACK_REVERSED(60, DisputeStatus.WON),
    ISSUER_RESPONSE_TIMEFRAME_EXPIRED(70, DisputeStatus.WON),
    PREARBITRATION_OPEN(80, DisputeStatus.OPEN),
    PREARBITRATION_DECLINED(90, DisputeStatus.OPEN),
    PREARBITRATION_ISSUER_WITHDRAWN(100, DisputeStatus.OPEN),
    PREARBITRATION_ACCEPTED(110, DisputeStatus.LOST),
    PREARBITRATION_WON(120, DisputeStatus.WON),
    SCHEME_ARBITRATION(130, DisputeStatus.OPEN),
    PREARBITRATION_LOST(140, DisputeStatus.LOST),
    SECOND_CHARGEBACK(150, DisputeStatus.LOST),
    SCHEME_ARBITRATION_LOST(160, DisputeStatus.LOST),
    SCHEME_ARBITRATION_WON(170, DisputeStatus.WON);

    /** It is stored, so a new stage needs a number between its neighbours'. */
    private final int rank;

    private final DisputeStatus status;

    DisputeStage(int rank, DisputeStatus status) {
        this.rank = rank;
        this.status = status;
    }

    static Optional<DisputeStage> of(String eventCode) {
        return Stream.of(values())
                .filter(stage -> stage.name().equals(eventCode))
                .findAny();
    }

    DisputeReport report(String psp, Money amount, AdditionalData data) {
        if (this == DISPUTE_DEFENSE_PERIOD_ENDED && data.hasDisputeStatus("Won", "Expired")) {
            // So ends an inquiry, or a dispute that is won before its debit. That word is unsigned, so a debit outranks
            // it.
            return DisputeReport.of(psp, DisputeStatus.WON, amount, CHARGEBACK.rank - 1);
        }
        var report = DisputeReport.of(psp, status(data), amount, rank).withRespondBy(data.defenseDeadline());
        return this == INFORMATION_SUPPLIED ? report.asAnswer() : report;
    }

    /** Here the unsigned status only keeps money from being refunded. After a reversal, the issuer can often still object. */
    private DisputeStatus status(AdditionalData data) {
        if (this == CHARGEBACK && data.hasDisputeStatus("Lost", "Accepted")) {
            return DisputeStatus.LOST;
        }
        return this == CHARGEBACK_REVERSED && data.hasDisputeStatus("Pending") ? DisputeStatus.OPEN : status;
    }
}
