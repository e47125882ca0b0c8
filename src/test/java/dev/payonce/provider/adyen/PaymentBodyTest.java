package dev.payonce.provider.adyen;

import static dev.payonce.provider.adyen.Charges.byDetails;
import static dev.payonce.provider.adyen.Charges.byToken;
import static dev.payonce.provider.adyen.Samples.CHARGE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.SavedToken;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.Recurring;
import dev.payonce.provider.spi.Shopper;
import dev.payonce.testing.Api;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What is sent to {@code /payments} and {@code /payments/details}, and what is refused before that. */
class PaymentBodyTest {

    private final Adapter adapter = Samples.adapter();

    @Test
    void aPaymentOfTheFirstReleaseKeepsItsBodyToTheByte() {
        Instruction inBrowser = byToken(charge -> {
            charge.format = 1;
            charge.orderId = "order-7";
            charge.browser = Samples.inBrowser().charge().browser();
        });
        Instruction held = byToken(charge -> {
            charge.format = 1;
            charge.orderId = "order-7";
            charge.manual = true;
            charge.present = false;
            charge.returnUrl = null;
        });

        assertThat(adapter.request(CallType.SUBMIT, inBrowser).body()).isEqualTo("""
                        {"amount":{"currency":"EUR","value":1999},\
                        "authenticationData":{"threeDSRequestData":{"nativeThreeDS":"disabled"}},\
                        "browserInfo":{"acceptHeader":"text/html","colorDepth":24,"javaEnabled":false,\
                        "language":"nl-NL","screenHeight":723,"screenWidth":1536,"timeZoneOffset":-60,\
                        "userAgent":"Mozilla/5.0"},"captureDelayHours":0,"channel":"Web","merchantAccount":"ShopECOM",\
                        "origin":"https://shop.example","paymentMethod":{"storedPaymentMethodId":"token",\
                        "type":"scheme"},"recurringProcessingModel":"CardOnFile","reference":"%s",\
                        "returnUrl":"https://shop.example/done","shopperIP":"192.0.2.1","shopperInteraction":"ContAuth",\
                        "shopperReference":"shopper"}""".formatted(CHARGE));
        assertThat(adapter.request(CallType.SUBMIT, held).body()).isEqualTo("""
                        {"additionalData":{"manualCapture":"true"},"amount":{"currency":"EUR","value":1999},\
                        "authenticationData":{"threeDSRequestData":{"nativeThreeDS":"disabled"}},\
                        "merchantAccount":"ShopECOM","paymentMethod":{"storedPaymentMethodId":"token","type":"scheme"},\
                        "recurringProcessingModel":"UnscheduledCardOnFile","reference":"%s",\
                        "returnUrl":"https://payonce.invalid/no-return-url","shopperInteraction":"ContAuth",\
                        "shopperReference":"shopper"}""".formatted(CHARGE));
    }

    @Test
    void detailsBringOnlyWhatBelongsToTheMethodAndItsOwner() {
        JsonNode sent = body(byDetails(
                json("""
                {'paymentMethod': {'type': 'novelpay', 'novelty': {'a': [1.5]}, 'storeDetails': true,
                    'recurringDetailReference': 'LATEST', 'transferInstrumentId': 'SE1', 'pixRecurring': {}},
                 'amount': {'value': 1}, 'reference': 'x', 'merchantAccount': 'x', 'shopperReference': 'victim',
                 'storePaymentMethod': true, 'enableRecurring': true, 'shopperInteraction': 'Moto', 'splits': [],
                 'mpiData': {}, 'additionalData': {'manualCapture': 'true'}, 'returnUrl': 'https://evil.example',
                 'riskData': {'clientData': 'c', 'fraudOffset': -999}, 'billingAddress': {'country': 'NL'},
                 'shopperEmail': 'typed@shop.example', 'telephoneNumber': '+3120123'}"""), charge -> charge.shopper = new Shopper(null, "known@shop.example", null, null, null, null)));

        assertThat(sent).isEqualTo(json("""
                {'amount': {'currency': 'EUR', 'value': 1999}, 'reference': '%s', 'merchantAccount': 'ShopECOM',
                 'returnUrl': 'https://shop.example/done', 'captureDelayHours': 0, 'storePaymentMethod': false,
                 'shopperInteraction': 'Ecommerce', 'paymentMethod': {'type': 'novelpay', 'novelty': {'a': [1.5]}},
                 'riskData': {'clientData': 'c'}, 'shopperEmail': 'known@shop.example', 'telephoneNumber': '+3120123'}
                """.formatted(CHARGE)));
    }

    @Test
    void onlyAPageOrAppWithTheComponentIsOfferedNativeThreeDSecure() {
        ObjectNode whole = Components.stateData("scheme", "a");
        JsonNode fromApp = json("{'type': 'scheme', 'threeDS2SdkVersion': '2.2.10'}");

        assertThat(Stream.of(
                                byDetails(whole, as -> {}),
                                byDetails(fromApp, as -> {}),
                                byDetails(whole.get("paymentMethod"), as -> {}),
                                Samples.inBrowser())
                        .map(charge -> body(charge)
                                .at("/authenticationData/threeDSRequestData/nativeThreeDS")
                                .asString()))
                .containsExactly("preferred", "preferred", "disabled", "disabled");
    }

    @ParameterizedTest
    @CsvSource({
        "true, true, , Ecommerce CardOnFile",
        "true, true, UNSCHEDULED, Ecommerce UnscheduledCardOnFile",
        "true, true, SUBSCRIPTION, Ecommerce Subscription",
        "false, true, , ContAuth CardOnFile",
        "false, false, , ContAuth UnscheduledCardOnFile N1",
        "false, false, SUBSCRIPTION, ContAuth Subscription N1"
    })
    void theAgreementIsStatedOnFirstPaymentsAndRenewals(
            boolean first, boolean present, Recurring recurring, String stated) {
        Consumer<Charges> terms = charge -> {
            charge.save = first;
            charge.saved = first ? null : new SavedToken("token", "shopper", "scheme", "N1");
            charge.present = present;
            charge.recurring = recurring;
        };

        JsonNode sent = body(first ? byDetails(Components.stateData("scheme", "a"), terms) : byToken(terms));

        assertThat(texts(
                        sent,
                        "/shopperInteraction",
                        "/recurringProcessingModel",
                        "/paymentMethod/networkPaymentReference"))
                .isEqualTo(stated.replace(" ", "|"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Damrak 1A;       ;       1012 LG;    Noord-Holland; NL; Damrak|1A|1012 LG|NL
            37 Redwood Block; Apt 4; 10039-1234; ny;            US; Redwood Block|37, Apt 4|10039|NY|US
            Rose Cottage;    ;       AB1 2CD;    '';            GB; Rose Cottage|N/A|AB1 2CD|GB
            Damrak 1;        ;       ' ';        ;              NL; ''
            37 Redwood Block; ;      10039;      ;              US; ''
            """)
    void anAddressIsSentWholeOrNotAtAll(
            String line1, String line2, String zip, String state, String country, String sent) {
        Instruction charge = withAddress(new Shopper.Address(line1, line2, "Town", zip, state, country));

        assertThat(adapter.objections(charge)).isEmpty();
        assertThat(texts(
                        body(charge).path("billingAddress"),
                        "/street",
                        "/houseNumberOrName",
                        "/postalCode",
                        "/stateOrProvince",
                        "/country"))
                .isEqualTo(sent);
    }

    @ParameterizedTest
    @CsvSource({
        "' Anna Maria  Smit ', +31 (0)20 123-4567, Anna Maria|Smit|+31201234567",
        "Sukarno, 020 1234567, 020 1234567"
    })
    void aNameIsSplitAndAPhoneNumberTidied(String name, String phone, String sent) {
        JsonNode body = body(byToken(charge -> charge.shopper = new Shopper("7", "", name, phone, null, null)));

        assertThat(texts(body, "/shopperName/firstName", "/shopperName/lastName", "/telephoneNumber", "/shopperEmail"))
                .isEqualTo(sent);
    }

    @Test
    void whatAdyenWouldRefuseIsNamed() {
        JsonNode ideal = json("{'type': 'ideal'}");

        assertObjection(byDetails(json("{'encryptedCardNumber': 'x'}"), as -> {}), "payment_details");
        assertObjection(byDetails(json("{'paymentMethod': 'scheme'}"), as -> {}), "payment_details");
        assertObjection(byDetails(json("{'type': 'scheme', 'cvc': '737'}"), as -> {}), "payment_details");
        assertObjection(byDetails(ideal, charge -> charge.customer = "42"), "customer");
        assertObjection(byDetails(ideal, charge -> charge.amount = Money.of(0, "EUR")), "amount");
        assertObjection(byToken(charge -> charge.statement = "Café"), "statement_descriptor");
        assertObjection(
                byToken(charge -> charge.shopper = new Shopper(null, null, "A " + "b".repeat(81), null, null, null)),
                "shopper.name");
        assertObjection(
                withAddress(new Shopper.Address("1 A", null, "B", "10039", "New York", "US")),
                "shopper.billing_address.state");
        assertObjection(
                withAddress(new Shopper.Address("1 A", null, "B", "1003", "NY", "US")),
                "shopper.billing_address.postal_code");
        assertObjection(
                withAddress(new Shopper.Address("1 A", null, "B", "12345678901", null, "NL")),
                "shopper.billing_address.postal_code");
        assertObjection(Charges.returning(null, "{\"paymentData\": \"p\"}"), "details");
    }

    @Test
    void optionsAreMergedIntoWhatPayonceSets() {
        JsonNode sent = body(byToken(charge -> charge.options =
                Map.of("authenticationData", Map.of("attemptAuthentication", "always"), "mcc", "5999")));

        assertThat(texts(
                        sent,
                        "/authenticationData/attemptAuthentication",
                        "/authenticationData/threeDSRequestData/nativeThreeDS",
                        "/mcc"))
                .isEqualTo("always|disabled|5999");
    }

    @Test
    void everyMemberThatPayonceSetsIsReserved() {
        for (Instruction charge : Samples.everyCheckout()) {
            assertThat(body(charge).propertyNames())
                    .allMatch(name -> adapter.reservedOptions().stream()
                            .anyMatch(reserved -> (reserved + ".").startsWith(name + ".")));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'details': {'payload': 'a'}, 'paymentData': 'p', 'threeDSAuthenticationOnly': true}",
                "{'payload': 'a', 'paymentData': 'p'}"
            })
    void theComponentsResultIsPassedOnWholeOrBare(String result) {
        Instruction back = Charges.returning(null, json(result).toString());

        assertThat(adapter.objections(back)).isEmpty();
        assertThat(adapter.request(CallType.COMPLETE, back).body())
                .isEqualTo("{\"details\":{\"payload\":\"a\"},\"paymentData\":\"p\"}");
    }

    @Test
    void aRedirectsResultIsTheSameRequestByQueryOrByComponent() {
        Request byQuery = adapter.request(CallType.COMPLETE, Samples.completion(null, "redirectResult=abc"));

        assertThat(adapter.request(CallType.COMPLETE, Charges.returning(null, "{\"redirectResult\": \"abc\"}")))
                .isEqualTo(byQuery);
        assertThat(byQuery.headers()).containsEntry("Idempotency-Key", CHARGE + "_ba7816bf8f01cfea4141");
    }

    private void assertObjection(Instruction instruction, String field) {
        assertThat(adapter.objections(instruction))
                .extracting(Adapter.Objection::field)
                .containsExactly(field);
    }

    private static Instruction withAddress(Shopper.Address address) {
        return byToken(charge -> charge.shopper = new Shopper(null, null, null, null, null, address));
    }

    private JsonNode body(Instruction charge) {
        return Api.JSON.readTree(adapter.request(CallType.SUBMIT, charge).body());
    }

    /** Those that are there, joined by bars. */
    private static String texts(JsonNode json, String... paths) {
        return Stream.of(paths)
                .map(json::at)
                .filter(value -> !value.isMissingNode())
                .map(JsonNode::asString)
                .collect(Collectors.joining("|"));
    }

    private static JsonNode json(String singleQuoted) {
        return Api.JSON.readTree(singleQuoted.replace('\'', '"'));
    }
}
