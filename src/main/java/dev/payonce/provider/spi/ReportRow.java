package dev.payonce.provider.spi;

import dev.payonce.money.Money;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

/**
 * One row of a provider's report, in the terms that all formats share.
 *
 * @param line where it is in its file, from 1
 * @param id the same in every file that has this row, and different for any other row of the provider
 * @param movement names the charge, capture, refund or dispute itself
 * @param payment names the payment that it belongs to
 * @param gross in the payment's currency, and negative when money leaves the merchant. Required if the type is of a payment
 * @param settled null only for a {@link Type#NOTICE}
 * @param payout the payout or batch that pays this row out. A payout's own row names itself
 * @param provisional another kind of report has this movement again under another id, and then counts in its place
 */
public record ReportRow(
        long line,
        String id,
        Instant time,
        Type type,
        Ids movement,
        Ids payment,
        @Nullable Money gross,
        @Nullable Settled settled,
        @Nullable String payout,
        boolean provisional) {

    public ReportRow {
        if ((gross == null && type.isOfPayment()) || (settled == null && type != Type.NOTICE)) {
            throw new IllegalArgumentException("a row of type " + type + " needs its amounts");
        }
    }

    /** What a row records. */
    public enum Type {
        /** Money in for a payment. It may have come by a capture, if the report cannot say which. */
        CHARGE,
        CAPTURE,
        REFUND,
        CHARGEBACK,
        CHARGE_REVERSAL,
        CAPTURE_REVERSAL,
        REFUND_REVERSAL,
        CHARGEBACK_REVERSAL,
        FEE,
        PAYOUT,
        /** Money that belongs to no operation, such as a reserve or a correction. */
        OTHER,
        /** A row that moves no money, such as an authorisation. */
        NOTICE;

        public boolean isOfPayment() {
            return sign() != 0;
        }

        /** 1 if a payment's money comes to the merchant, -1 if it leaves, and 0 for a row that is of no payment. */
        public int sign() {
            return switch (this) {
                case CHARGE, CAPTURE, REFUND_REVERSAL, CHARGEBACK_REVERSAL -> 1;
                case REFUND, CHARGEBACK, CHARGE_REVERSAL, CAPTURE_REVERSAL -> -1;
                case FEE, PAYOUT, OTHER, NOTICE -> 0;
            };
        }
    }

    /** The reference is as the report has it, so it may be another system's. */
    public record Ids(@Nullable String reference, @Nullable String providerId) {

        public static final Ids NONE = new Ids(null, null);
    }

    /**
     * What a row did to the merchant's balance, in major units of the balance's currency. These are no {@link Money},
     * because fees can be fractions of a minor unit.
     *
     * @param fee positive when charged
     * @param net signed, and after the fee
     */
    public record Settled(Currency currency, BigDecimal fee, BigDecimal net) {

        /** With no trailing zeros, so that equal amounts are equal however the file spelled them. */
        public Settled {
            fee = plain(fee);
            net = plain(net);
        }

        /** All of a {@link Type#FEE} row is fee. */
        public static Settled of(Type type, Currency currency, BigDecimal fee, BigDecimal net) {
            return new Settled(currency, type == Type.FEE ? net.negate() : fee, net);
        }

        private static BigDecimal plain(BigDecimal value) {
            BigDecimal stripped = value.stripTrailingZeros();
            return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
        }
    }
}
