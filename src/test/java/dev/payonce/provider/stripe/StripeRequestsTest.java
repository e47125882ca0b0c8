package dev.payonce.provider.stripe;

import static dev.payonce.provider.stripe.Samples.AMOUNT;
import static dev.payonce.provider.stripe.Samples.STRIPE;
import static dev.payonce.provider.stripe.Samples.instruction;
import static dev.payonce.provider.stripe.Samples.reverting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.stripe.Stripe;
import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Checkout;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.settings.InvalidSettingException;
import java.util.Currency;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StripeRequestsTest {

    private final Instruction charge = instruction(Kind.CHARGE, "pi_1");

    @Test
    void anIntentIsCreatedUnconfirmedAndTextStaysText() {
        String text = "Tea & cake&confirm=true [100%] ☕";
        var asked = new Instruction.Charge(
                "ours", null, AMOUNT, "pm_1", "cus_1", text, null, true, true, null, Checkout.PLAIN);

        Request request = STRIPE.request(
                CallType.PREPARE,
                new Instruction(Kind.CHARGE, "ours", AMOUNT, null, asked, null, null, null, false, false));

        assertThat(request).hasToString("POST https://api.stripe.com/v1/payment_intents");
        assertThat(request.headers()).containsEntry("Stripe-Version", Stripe.API_VERSION);
        assertThat(FakeStripe.decode(request.body()))
                .isEqualTo(Map.of(
                        "amount",
                        "1099",
                        "currency",
                        "usd",
                        "payment_method",
                        "pm_1",
                        "customer",
                        "cus_1",
                        "description",
                        text,
                        "capture_method",
                        "manual",
                        "automatic_payment_methods[enabled]",
                        "true",
                        "automatic_payment_methods[allow_redirects]",
                        "always",
                        "metadata[payonce_flow]",
                        "no_challenge",
                        "metadata[payonce_reference]",
                        "ours"));
        assertThat(Stripe.enableTelemetry).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "true, app://done, return_url=app%3A%2F%2Fdone",
        "true, , return_url=https://example.com/no-return-url",
        "false, app://done, off_session=true"
    })
    void aConfirmationSaysWhereTheCustomerIs(boolean present, String returnUrl, String form) {
        var asked = new Instruction.Charge(
                "ours", "pi_1", AMOUNT, "pm_1", null, null, returnUrl, false, present, null, Checkout.PLAIN);

        Request request = STRIPE.request(
                CallType.SUBMIT,
                new Instruction(Kind.CHARGE, "ours", AMOUNT, "pi_1", asked, null, null, null, false, false));

        assertThat(FakeStripe.decode(request.body())).isEqualTo(FakeStripe.decode(form + "&expand[0]=latest_charge"));
    }

    @Test
    void aProbeOnlyReads() {
        assertThat(STRIPE.probe().method()).isEqualTo("GET");
        assertThat(STRIPE.probe().uri()).hasToString("https://api.stripe.com/v1/payment_intents?limit=1");
    }

    @Test
    void eachStepAndRoundOfAChargeHasItsOwnKey() {
        assertThat(Stream.of(
                                STRIPE.request(CallType.PREPARE, charge),
                                STRIPE.request(CallType.SUBMIT, charge),
                                STRIPE.request(CallType.VOID, reverting(charge, CallType.VOID, 1)),
                                STRIPE.request(CallType.VOID, reverting(charge, CallType.VOID, 2)),
                                STRIPE.request(CallType.REVERSE, reverting(charge, CallType.REVERSE, 2)))
                        .map(request -> request.headers().get("Idempotency-Key")))
                .containsExactly("ours-create", "ours-confirm", "ours-void-1", "ours-void-2", "ours-reverse-2");
    }

    @ParameterizedTest
    @CsvSource({
        "EUR, 1999, 1999",
        "JPY, 500, 500",
        "CLP, 500, 500",
        "ISK, 5, 500",
        "UGX, 5, 500",
        "MGA, 500, 5",
        "IDR, 150050, 150050",
        "CVE, 1050, 1050",
        "HUF, 1045, 1045",
        "KWD, 5120, 5120",
        "TND, 10, 10"
    })
    void amountsAreInStripesUnits(String currency, long ours, long theirs) {
        assertThat(StripeAmounts.toStripe(Money.of(ours, currency))).isEqualTo(theirs);
    }

    @Test
    void everyAmountIsRefusedOrComesBackTheSame() {
        Currency.getAvailableCurrencies().stream()
                .filter(currency -> currency.getDefaultFractionDigits() >= 0)
                .flatMap(currency ->
                        Stream.of(1L, 10L, 100L, 1234L, 999_999_999_999L).map(minor -> new Money(minor, currency)))
                .filter(money -> StripeAmounts.objection(money).isEmpty())
                .forEach(money -> assertThat(StripeAmounts.fromStripe(StripeAmounts.toStripe(money), money.code()))
                        .contains(money));
        assertThat(StripeAmounts.fromStripe(550L, "isk")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "KWD, 5124, amount, must be a multiple of 10 for KWD at Stripe",
        "MGA, 550, amount, must be a multiple of 100 for MGA at Stripe",
        "IQD, 1000, currency, is not one that Stripe takes",
        "CLF, 10000, currency, is not one that Stripe takes"
    })
    void whatCannotBeConvertedIsObjectedTo(String currency, long amount, String field, String message) {
        var objection = StripeAmounts.objection(Money.of(amount, currency)).orElseThrow();

        assertThat(objection.field()).isEqualTo(field);
        assertThat(objection.message()).isEqualTo(message);
    }

    @ParameterizedTest
    @CsvSource({
        "api-key, pk_test_publishable",
        "webhook-secrets, ${STRIPE_WEBHOOK_SECRET}",
        "api-key, sk_org_live_publishable",
        "idempotent, false",
        "merchant-account, ShopECOM",
        "base-url, http://stripe.example"
    })
    void aBadSettingIsNamed(String setting, String value) {
        assertThatThrownBy(() -> Samples.adapter(Map.of(setting, value)))
                .isInstanceOf(InvalidSettingException.class)
                .hasMessageContaining("payonce.providers.stripe." + setting)
                .hasMessageNotContaining("publishable");
    }

    @ParameterizedTest
    @CsvSource({"sk_live_a1, live", "rk_live_a1, live", "rk_test_a1, test", "rkcs_test_a1, test"})
    void everyKindOfAccountKeyStartsAndGivesTheMode(String key, String mode) {
        assertThat(Samples.adapter(Map.of("api-key", key)).account().mode()).isEqualTo(mode);
    }
}
