package dev.payonce.provider.rest;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.equalToJson;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.WireMock;
import dev.payonce.http.Exchange;
import dev.payonce.http.Transport;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Decline;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.money.Money;
import dev.payonce.provider.guard.TestAdapters;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.testing.FakeProvider;
import java.time.Clock;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tables of docs/provider-protocol.md, against WireMock. */
class RestProtocolTest {

    private static final Duration LIMIT = Duration.ofSeconds(30);

    @AutoClose("stop")
    static final WireMockServer provider =
            new WireMockServer(wireMockConfig().bindAddress("127.0.0.1").dynamicPort());

    @AutoClose
    static final Transport transport = new Transport(1, LIMIT, Clock.systemUTC());

    @BeforeAll
    static void start() {
        provider.start();
    }

    @BeforeEach
    void forget() {
        provider.resetAll();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CHARGE       | SUBMIT | POST | /v1/charges                         | {"reference": "po_charge", "amount": 1999, "currency": "EUR", "payment_method": "tok_secret", "capture": true, "customer_present": true, "description": "Two \\"tickets\\""}
            CHARGE       | LOOKUP | GET  | /v1/charges/po_charge               |
            CHARGE       | VOID   | POST | /v1/charges/po_charge/revert        |
            REFUND       | SUBMIT | POST | /v1/charges/po_charge/refunds       | {"reference": "po_refund", "amount": 1999}
            CAPTURE      | SUBMIT | POST | /v1/charges/po_charge/captures      | {"reference": "po_capture", "amount": 1999}
            CANCELLATION | SUBMIT | POST | /v1/charges/po_charge/cancellations | {"reference": "po_cancellation", "amount": 1999}
            REFUND       | LOOKUP | GET  | /v1/operations/po_refund            |
            """)
    void sendsOneRequestPerCall(Kind kind, CallType type, String method, String path, String body) {
        call(kind, type, 500, "");

        var request = WireMock.requestedFor(method, urlPathEqualTo(path))
                .withHeader("Authorization", equalTo("Bearer " + FakeProvider.API_KEY));
        provider.verify(
                1,
                body == null
                        ? request.withoutHeader("Idempotency-Key")
                        : request.withRequestBody(equalToJson(body))
                                .withHeader(
                                        "Idempotency-Key",
                                        equalTo(RestAdapters.instruction(kind).reference())));
        assertThat(provider.getAllServeEvents()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CHARGE | SUBMIT | 200 | {"reference": "po_charge", "status": "succeeded", "amount": 1999, "currency": "EUR"}   | SUCCEEDED
            CHARGE | SUBMIT | 201 | {"reference": "po_charge", "status": "pending", "amount": 1999, "currency": "eur"}     | PENDING
            CHARGE | SUBMIT | 200 | {"reference": "po_charge", "status": "declined", "new_member": 1}                      | DECLINED
            CHARGE | VOID   | 200 | {"reference": "po_charge", "status": "reverting"}                                      | REVERTING
            CHARGE | VOID   | 200 | {"reference": "po_charge", "status": "reverted"}                                       | REVERTED
            CHARGE | VOID   | 404 | {"code": "not_found"}                                                                  | NOT_FOUND
            CHARGE | LOOKUP | 404 | {"code": "not_found"}                                                                  | NOT_FOUND
            REFUND | LOOKUP | 404 | {"code": "not_found"}                                                                  | NOT_FOUND
            CHARGE | VOID   | 422 | {"code": "not_revertible"}                                                             | Irreversible
            REFUND | SUBMIT | 404 | {"code": "not_found"}                                                                  | Rejected
            CHARGE | SUBMIT | 400 | not json                                                                               | Rejected
            CHARGE | SUBMIT | 422 | {"code": "not_revertible"}                                                             | Rejected
            CHARGE | SUBMIT | 401 | {}                                                                                     | NotExecuted
            CHARGE | SUBMIT | 403 | {}                                                                                     | NotExecuted
            CHARGE | SUBMIT | 429 | {}                                                                                     | NotExecuted
            CHARGE | SUBMIT | 302 | {}                                                                                     | Ambiguous
            CHARGE | LOOKUP | 404 | <html>No such page</html>                                                              | Ambiguous
            CHARGE | SUBMIT | 409 | {}                                                                                     | Ambiguous
            CHARGE | SUBMIT | 500 | {"reference": "po_charge", "status": "declined"}                                       | Ambiguous
            CHARGE | SUBMIT | 503 | {}                                                                                     | Ambiguous
            CHARGE | SUBMIT | 200 | ''                                                                                     | Ambiguous
            CHARGE | SUBMIT | 200 | {"reference": "po_charge", "status": "succ                                             | Ambiguous
            CHARGE | SUBMIT | 200 | {"reference": "po_other", "status": "succeeded", "amount": 1999, "currency": "EUR"}    | Ambiguous
            CHARGE | SUBMIT | 202 | {"reference": "po_charge", "status": "succeeded", "amount": 1999, "currency": "EUR"}   | Ambiguous
            CHARGE | SUBMIT | 200 | {"reference": "po_charge", "status": "succeeded"}                                      | Ambiguous
            CHARGE | SUBMIT | 200 | {"reference": "po_charge", "status": "succeeded", "amount": 19.99, "currency": "EUR"}  | Ambiguous
            CHARGE | SUBMIT | 200 | {"reference": "po_charge", "status": "settled", "amount": 1999, "currency": "EUR"}     | Ambiguous
            REFUND | SUBMIT | 200 | {"reference": "po_refund", "status": "reverted"}                                       | Ambiguous
            """)
    void classifiesAnswers(Kind kind, CallType type, int status, String body, String expected) {
        Outcome outcome = call(kind, type, status, body);

        assertThat(
                        outcome instanceof Outcome.Answered answered
                                ? answered.view().state().name()
                                : outcome.getClass().getSimpleName())
                .isEqualTo(expected);
    }

    @Test
    void keepsTheProvidersDetails() {
        String charge = """
                {"reference": "po_charge", "id": "ch_1", "status": "declined", "amount": 5, "currency": "JPY", "decline_code": "stolen"}""";

        assertThat(call(Kind.CHARGE, CallType.SUBMIT, 200, charge))
                .isEqualTo(new Outcome.Answered(
                        ProviderStatus.of(ProviderStatus.State.DECLINED, Money.of(5, "JPY"), "ch_1")
                                .withCode("stolen")
                                .withDecline(Decline.of(Decline.Category.ISSUER_REFUSED))));
        assertThat(call(Kind.CHARGE, CallType.SUBMIT, 429, "").retryAfter()).hasSeconds(7);
        assertThat(call(Kind.CHARGE, CallType.SUBMIT, 503, "").retryAfter()).hasSeconds(7);
    }

    private static Outcome call(Kind kind, CallType type, int status, String body) {
        provider.stubFor(WireMock.any(anyUrl())
                .willReturn(aResponse()
                        .withStatus(status)
                        .withHeader("Retry-After", "7")
                        .withBody(body)));
        Adapter adapter = TestAdapters.create(
                "acme",
                RestAdapters.settings("http://127.0.0.1:" + provider.port() + "/v1/", LIMIT),
                Clock.systemUTC());
        Instruction instruction = RestAdapters.instruction(kind);
        return adapter.read(
                type, instruction, (Exchange.Response) transport.send(adapter.request(type, instruction), LIMIT));
    }
}
