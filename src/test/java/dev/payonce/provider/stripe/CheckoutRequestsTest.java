package dev.payonce.provider.stripe;

import static dev.payonce.provider.stripe.Samples.STRIPE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.Kind;
import dev.payonce.machine.SavedToken;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Recurring;
import dev.payonce.provider.spi.Shopper;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckoutRequestsTest {

    private final SampleCharge charge = new SampleCharge();

    @ParameterizedTest
    @CsvSource({
        "true, app://done, return_url=app%3A%2F%2Fdone, capture_method=manual&amount=1099&metadata[payonce_reference]=ours&automatic_payment_methods[allow_redirects]=always&automatic_payment_methods[enabled]=true&description=Tea&currency=usd&payment_method=pm_1&customer=cus_1",
        "true, , error_on_requires_action=true, capture_method=manual&amount=1099&metadata[payonce_reference]=ours&payment_method_types[0]=card&description=Tea&currency=usd&payment_method=pm_1&customer=cus_1",
        "false, app://done, off_session=true, capture_method=manual&amount=1099&metadata[payonce_reference]=ours&automatic_payment_methods[allow_redirects]=never&automatic_payment_methods[enabled]=true&description=Tea&currency=usd&payment_method=pm_1&customer=cus_1"
    })
    void aPaymentOfTheFirstVersionRepeatsByteForByte(
            boolean present, String returnUrl, String confirmation, String creation) {
        charge.format = 1;
        charge.present = present;
        charge.returnUrl = returnUrl;
        charge.customer = "cus_1";
        charge.description = "Tea";
        charge.manual = true;
        charge.orderId = "1001";

        assertThat(charge.prepare().body()).isEqualTo(creation);
        assertThat(charge.submit().body()).isEqualTo(confirmation);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'confirmation_token': 'ID'}",
                "{'payment_method': ' ID '}",
                "{'confirmationTokenId': 'ID'}",
                "{'paymentMethodId': 'ID', 'amount': 1, 'customer': 'cus_eve', 'transfer_data': {'destination': 'acct_eve'}}",
                "{'confirmationToken': {'id': 'ID', 'object': 'confirmation_token', 'return_url': 'https://eve.example'}}",
                "{'paymentMethod': {'id': 'ID', 'type': 'card', 'card': {'last4': '4242'}}}",
                "{'id': 'ID', 'payment_method_preview': {'type': 'card'}, 'setup_future_usage': 'off_session'}"
            })
    void onlyTheIdIsTakenFromDetailsHoweverTheyAreWrapped(String details) {
        for (String id : List.of("pm_1", "ctoken_1")) {
            var clean = new SampleCharge().byDetails("{'id': '" + id + "'}");
            charge.byDetails(details.replace("ID", id));

            assertThat(charge.objections()).isEmpty();
            assertThat(charge.prepare()).isEqualTo(clean.prepare());
            assertThat(charge.submit()).isEqualTo(clean.submit());
            assertThat(
                            id.equals("pm_1")
                                    ? charge.creation().get("payment_method")
                                    : charge.confirmation().get("confirmation_token"))
                    .isEqualTo(id);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'error': {'type': 'validation_error'}}",
                "{'confirmation_token': 7}",
                "{'id': 'tok_1'}",
                "{'id': 'pm_1&confirm=true'}",
                "{'confirmation_token': 'ctoken_1', 'payment_method': 'pm_1'}",
                "{'id': 'pm_1', 'mandate_data': {'customer_acceptance': {'type': 'offline'}}}",
                "{'id': 'pm_1', 'mandate_data': {'customer_acceptance': {'type': 'online', 'online': {'user_agent': 'Lynx'}}}}"
            })
    void detailsThatCannotBeUsedAreObjectedTo(String details) {
        assertThat(charge.byDetails(details).objections())
                .singleElement()
                .asString()
                .startsWith("payment_details must");
    }

    @Test
    void erasedDetailsAreNotMissed() {
        charge.token = null;

        assertThat(STRIPE.objections(charge.instruction("pi_1"))).isEmpty();
        assertThat(STRIPE.objections(charge.followUp(Kind.REFUND, "refund", 100, false)))
                .isEmpty();
    }

    @Test
    void whatNeedsTheCustomerIsObjectedToWithoutThem() {
        charge.present = false;
        charge.save = true;
        assertThat(charge.objections()).singleElement().asString().startsWith("save_payment_method");

        charge.amount = Money.of(0, "USD");
        assertThat(charge.objections()).isEmpty();

        charge.token = "ctoken_1";
        assertThat(charge.objections()).singleElement().asString().startsWith("customer_present");
    }

    @Test
    void aMandateGoesWithTheConfirmation() {
        charge.byDetails(
                "{'id': 'pm_1', 'mandate_data': {'customer_acceptance': {'type': 'online', 'accepted_at': 1700000000,"
                        + " 'online': {'ip_address': '192.0.2.1', 'user_agent': 'Lynx'}}}}");
        charge.shopper = new Shopper(null, null, null, null, "192.0.2.7", null);

        assertThat(charge.confirmation())
                .containsEntry("mandate_data[customer_acceptance][type]", "online")
                .containsEntry("mandate_data[customer_acceptance][accepted_at]", "1700000000")
                .containsEntry("mandate_data[customer_acceptance][online][ip_address]", "192.0.2.7")
                .containsEntry("mandate_data[customer_acceptance][online][user_agent]", "Lynx");
    }

    @Test
    void theShopperBecomesACustomerAndNoReceiptIsAskedFor() {
        charge.save = true;
        charge.shopper = new Shopper(
                "42",
                "ada@shop.example",
                "Ada",
                "+3120123",
                null,
                new Shopper.Address("Dam 1", null, "Amsterdam", null, null, "NL"));

        assertThat(charge.prepare()).hasToString("POST https://api.stripe.com/v1/customers");
        assertThat(charge.prepare().headers()).containsEntry("Idempotency-Key", "ours-customer");
        assertThat(charge.creation())
                .isEqualTo(FakeStripe.decode(
                        "email=ada@shop.example&name=Ada&phone=%2B3120123&address[line1]=Dam 1&address[city]=Amsterdam&address[country]=NL"
                                + "&metadata[payonce_reference]=ours&metadata[shopper_id]=42"));

        charge.customer = "cus_1";
        assertThat(charge.creation())
                .containsEntry("metadata[shopper_email]", "ada@shop.example")
                .containsEntry("metadata[shopper_name]", "Ada")
                .containsEntry("setup_future_usage", "off_session")
                .doesNotContainKey("receipt_email");
    }

    @ParameterizedTest
    @CsvSource({
        "card, SUBSCRIPTION, recurring, , statement_descriptor_suffix",
        "link, UNSCHEDULED, one_off, card, statement_descriptor_suffix",
        "sepa_debit, , true, sepa_debit, statement_descriptor"
    })
    void aRenewalIsOffSessionAndNamesItsType(
            String type, Recurring recurring, String offSession, String firstType, String descriptor) {
        charge.saved = new SavedToken("pm_1", "cus_1", type, null);
        charge.present = false;
        charge.recurring = recurring;
        charge.descriptor = " TEA CLUB ";

        assertThat(charge.confirmation()).isEqualTo(Map.of("off_session", offSession, "expand[0]", "latest_charge"));
        assertThat(charge.creation().get("payment_method_types[0]")).isEqualTo(firstType);
        assertThat(charge.creation()).containsEntry(descriptor, "TEA CLUB");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "Café Nº 5 - March|",
                "A descriptor that runs on|1 to 22 characters",
                "Ada's tea|only Latin",
                "TEA*CLUB|only Latin",
                "TEA\\CLUB|only Latin",
                "Чай|only Latin",
                "1001|a letter"
            })
    void aDescriptorFollowsStripesRules(String text, String complaint) {
        charge.descriptor = text;

        assertThat(charge.objections())
                .hasSize(complaint == null ? 0 : 1)
                .allMatch(objection -> objection.contains(complaint));
    }

    @Test
    void optionsAreMergedIntoTheRequestThatTakesThem() {
        charge.inParts = true;
        charge.options = SampleCharge.map(
                "{'metadata': {'a.b': 'c'}, 'payment_method_options.card.request_three_d_secure': 'any',"
                        + " 'payment_method_types': ['card', 'ideal'], 'mandate': 'mandate_1', 'application_fee_amount': 50, 'shipping': null}");

        assertThat(charge.objections()).isEmpty();
        assertThat(charge.creation())
                .containsAllEntriesOf(
                        FakeStripe.decode(
                                "metadata[a.b]=c&metadata[payonce_reference]=ours&application_fee_amount=50"
                                        + "&payment_method_options[card][request_three_d_secure]=any"
                                        + "&payment_method_options[card][request_multicapture]=if_available&payment_method_types[1]=ideal"))
                .doesNotContainKeys("mandate", "shipping", "automatic_payment_methods[enabled]");
        assertThat(charge.confirmation()).containsEntry("mandate", "mandate_1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'metadata': {'payonce_capture_0': 'x'}}",
                "{'metadata': {'a': 1, 'b': 1, 'c': 1, 'd': 1, 'e': 1, 'f': 1}}",
                "{'payment_method_options': {'link': {'capture_method': 'manual'}}}",
                "{'payment_method_types': 'card'}"
            })
    void optionsThatWouldMisleadUsAreObjectedTo(String options) {
        charge.inParts = true;
        charge.options = SampleCharge.map(options);

        assertThat(charge.objections()).singleElement().asString().startsWith("provider_options must");
    }

    @Test
    void everyParameterThatWeSetIsReserved() {
        charge.save = true;
        charge.customer = "cus_1";
        charge.description = "Tea";
        charge.descriptor = "TEA";
        charge.orderId = "1001";
        charge.inParts = true;
        charge.returnUrl = "app://done";
        charge.token = "ctoken_1";
        var sent = new ArrayList<String>();
        for (long amount : new long[] {1099, 0}) {
            charge.amount = Money.of(amount, "USD");
            sent.addAll(charge.creation().keySet());
            sent.addAll(charge.confirmation().keySet());
        }

        assertThat(sent)
                .isNotEmpty()
                .allSatisfy(name -> assertThat(STRIPE.reservedOptions())
                        .anyMatch(own -> (name.replace("]", "").replace('[', '.') + ".").startsWith(own + ".")));
    }
}
