package dev.payonce.provider.adyen;

import static java.util.Objects.requireNonNull;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What Adyen's kinds of payment method, by their {@code paymentMethod.type}, can do. */
final class MethodTypes {

    static final String CARD = "scheme";

    private static final String SEPA = "sepadirectdebit";

    private static final Pattern CARDS =
            Pattern.compile("scheme|card|networkToken|clicktopay|applepay|googlepay|paywithgoogle|samsungpay");

    /** Adyen takes the money of most other methods at once, whatever the request says. */
    private static final Pattern OTHERS_THAT_HOLD =
            Pattern.compile("sepadirectdebit|ach|directdebit_GB|paypal|amazonpay"
                    + "|cashapp|twint|vipps|mobilepay|affirm|alma|clearpay|riverty|zip"
                    + "|(klarna|afterpay|ratepay|facilypay|scalapay|walley)\\w*");

    /** A payment from the customer's bank, which leaves a mandate for direct debits. */
    private static final Pattern SAVED_AS_SEPA = Pattern.compile("ideal|directEbanking|eps|giropay");

    private static final Pattern SAVED_AS_ITSELF =
            Pattern.compile("sepadirectdebit|ach|directdebit_GB|eft_directdebit_CA"
                    + "|paypal|amazonpay|cashapp|twint|vipps|mobilepay|trustly|payto|pix|zip|gcash|dana|kakaopay|momo_wallet"
                    + "|(klarna|afterpay|paybybank|bcmc|alipay|grabpay|upi)\\w*");

    private MethodTypes() {}

    /** Also a card in a wallet. */
    static boolean isCard(String type) {
        return CARDS.matcher(type).matches();
    }

    static boolean canHold(String type) {
        return isCard(type) || OTHERS_THAT_HOLD.matcher(type).matches();
    }

    /** The customer's bank confirms a real transfer, so there is no check with an amount of 0. */
    static boolean needsAmountToSave(String type) {
        return SAVED_AS_SEPA.matcher(type).matches();
    }

    /** The type under which a token is charged, after a payment of this type has saved it. */
    static String ofToken(String type) {
        return isCard(type) ? CARD : SAVED_AS_SEPA.matcher(type).matches() ? SEPA : type;
    }

    /** The same from a webhook, which names a card by one of countless variants, such as {@code visastandarddebit}. */
    static String ofTokenByVariant(@Nullable String variant) {
        boolean isOther = variant != null
                && (SAVED_AS_SEPA.matcher(variant).matches()
                        || SAVED_AS_ITSELF.matcher(variant).matches());
        return isOther ? ofToken(requireNonNull(variant)) : CARD;
    }
}
