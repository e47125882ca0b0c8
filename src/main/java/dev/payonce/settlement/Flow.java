package dev.payonce.settlement;

import dev.payonce.provider.spi.ReportRow;

/** Which of a payment's movements a report's row can be about, in either direction. */
enum Flow {
    /** A charge or a capture. */
    SALE,
    REFUND,
    DISPUTE,
    /** Fees, payouts and the account's own rows. */
    NONE;

    static Flow of(ReportRow.Type type) {
        return switch (type) {
            case CHARGE, CAPTURE, CHARGE_REVERSAL, CAPTURE_REVERSAL -> SALE;
            case REFUND, REFUND_REVERSAL -> REFUND;
            case CHARGEBACK, CHARGEBACK_REVERSAL -> DISPUTE;
            case FEE, PAYOUT, OTHER, NOTICE -> NONE;
        };
    }
}
