package dev.payonce.provider.stripe;

import static java.util.Objects.requireNonNullElse;

import com.stripe.model.PaymentMethod;
import com.stripe.model.StripeError;
import dev.payonce.machine.Decline;
import dev.payonce.machine.Decline.Category;
import dev.payonce.machine.Decline.Retry;
import dev.payonce.machine.ProviderStatus;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What Stripe's decline codes and error codes mean. Any that is not listed is the issuer's refusal. */
final class StripeDeclines {

    private static final Map<Category, Set<String>> CODES = Map.of(
            Category.INSUFFICIENT_FUNDS,
            codes("""
                    insufficient_funds card_velocity_exceeded withdrawal_count_limit_exceeded
                    charge_exceeds_source_limit charge_exceeds_transaction_limit charge_exceeds_weekly_limit
                    """),
            Category.TECHNICAL,
            codes("""
                    processing_error issuer_not_available reenter_transaction approve_with_id
                    payment_method_not_available payment_method_provider_timeout
                    """),
            Category.AUTHENTICATION,
            codes("""
                    authentication_required authentication_not_handled mobile_device_authentication_required
                    payment_intent_authentication_failure setup_intent_authentication_failure payment_intent_action_required
                    offline_pin_required online_or_offline_pin_required
                    payment_intent_payment_attempt_expired setup_intent_setup_attempt_expired payment_method_customer_decline
                    payment_method_microdeposit_verification_attempts_exceeded payment_method_microdeposit_verification_timeout
                    bank_account_unverified bank_account_verification_failed
                    """),
            Category.CARD_DETAILS,
            codes("""
                    expired_card incorrect_cvc invalid_cvc incorrect_zip incorrect_address postal_code_invalid
                    invalid_number invalid_expiry_month invalid_expiry_year incorrect_pin invalid_pin pin_try_exceeded
                    new_account_information_available card_not_supported currency_not_supported invalid_card_type
                    testmode_decline test_mode_live_card live_mode_test_card
                    incorrect_account_holder_name debit_authorization_not_match payment_method_microdeposit_failed
                    """),
            Category.CARD_CLOSED,
            codes("""
                    incorrect_number invalid_account transaction_not_allowed
                    stop_payment_order revocation_of_authorization revocation_of_all_authorizations
                    account_closed no_account invalid_account_number branch_does_not_exist recipient_deceased
                    bank_account_unusable payment_method_bank_account_blocked
                    debit_not_authorized authorization_revoked india_recurring_payment_mandate_canceled
                    """),
            Category.FRAUD,
            codes("fraudulent lost_card stolen_card pickup_card merchant_blacklist highest_risk_level"));

    /** Refusals that a retry alone will not change, though the method may still be good. */
    private static final Set<String> NEED_THE_CUSTOMER =
            codes("restricted_card security_violation bank_account_restricted account_frozen debit_disputed");

    private StripeDeclines() {}

    /** The declined status, with the reason that this error gives, its meaning, and the method if it shows one. */
    static ProviderStatus explain(ProviderStatus declined, @Nullable StripeError error) {
        return error == null
                ? declined
                : StripeMethods.withDeclined(declined, error.getPaymentMethod())
                        .withCode(reason(error))
                        .withDecline(meaning(error));
    }

    /** The issuer's reason if it gave one, or else Stripe's. */
    static @Nullable String reason(@Nullable StripeError error) {
        if (error == null) {
            return null;
        }
        return error.getDeclineCode() != null ? error.getDeclineCode() : error.getCode();
    }

    private static Decline meaning(StripeError error) {
        Category category = category(error.getDeclineCode())
                .or(() -> category(error.getCode()))
                .orElse(Category.ISSUER_REFUSED);
        String reason = requireNonNullElse(reason(error), "");
        Decline decline = byNetwork(Decline.of(category), error)
                .noSoonerThan(NEED_THE_CUSTOMER.contains(reason) ? Retry.WITH_CUSTOMER : Retry.NOW);
        // Older API versions gave the advice as the decline code.
        return decline.noSoonerThan(advice(reason)).noSoonerThan(advice(requireNonNullElse(error.getAdviceCode(), "")));
    }

    /** {@code try_again_later} is the mildest that Stripe has. It allows a retry, and names no wait. */
    private static Retry advice(String code) {
        return switch (code) {
            case "do_not_try_again" -> Retry.NEVER;
            case "confirm_card_data" -> Retry.WITH_CUSTOMER;
            default -> Retry.NOW;
        };
    }

    /** A network's codes mean what its brand says, so they count only where the error shows a brand whose codes we know. */
    private static Decline byNetwork(Decline decline, StripeError error) {
        PaymentMethod method = error.getPaymentMethod();
        String brand = method == null || method.getCard() == null
                ? null
                : method.getCard().getBrand();
        if (!"visa".equals(brand) && !"mastercard".equals(brand)) {
            return decline;
        }
        Decline network = Decline.ofCode(error.getNetworkDeclineCode()).orElse(decline);
        boolean saysMore =
                decline.category() == Category.ISSUER_REFUSED && network.retry().compareTo(decline.retry()) >= 0;
        Decline stricter = saysMore ? network : decline.noSoonerThan(network.retry());
        return "mastercard".equals(brand) ? stricter.advisedBy(error.getNetworkAdviceCode()) : stricter;
    }

    private static Optional<Category> category(@Nullable String code) {
        return CODES.entrySet().stream()
                .filter(entry -> code != null && entry.getValue().contains(code))
                .map(Map.Entry::getKey)
                .findAny();
    }

    private static Set<String> codes(String words) {
        return Set.of(words.strip().split("\\s+"));
    }
}
