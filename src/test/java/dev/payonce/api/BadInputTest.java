package dev.payonce.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.payonce.testing.Api;
import dev.payonce.testing.SharedService;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.node.ObjectNode;

/** Each bad request gets its error, stores nothing, reaches no provider and leaves its key unused. */
class BadInputTest extends SharedService {

    /** The field that the error names, and the members that replace those of a good payment. */
    static Stream<Arguments> badMembers() {
        var cases = new ArrayList<Arguments>();
        for (String amount : List.of(
                "null", "0", "-1", "19.99", "\"1999\"", "1000000000000", "99999999999999999999", "true", "[1]")) {
            cases.add(arguments("amount", "\"amount\": " + amount));
        }
        for (String currency : List.of("null", "\"\"", "\"EURO\"", "\"ZZZ\"", "\"XAU\"", "978")) {
            cases.add(arguments("currency", "\"currency\": " + currency));
        }
        for (String token : List.of(
                "null",
                "\"\"",
                "\"  \"",
                "7",
                "\"4242424242424242\"",
                "\"4242 4242 4242 4242\"",
                "\"3782-822463-10005\"")) {
            cases.add(arguments("payment_method", "\"payment_method\": " + token));
        }
        for (String name : List.of("payment_method", "customer", "order_id", "provider", "description")) {
            int limit = Map.of("description", 1000, "customer", 256).getOrDefault(name, 255);
            cases.add(arguments(name, "\"%s\": \"%s\"".formatted(name, "x".repeat(limit + 1))));
            cases.add(arguments(name, "\"%s\": \"a\\u0000b\"".formatted(name)));
        }
        String many =
                IntStream.range(0, 51).mapToObj("\"k%d\": \"v\""::formatted).collect(Collectors.joining(","));
        cases.add(arguments("metadata", "\"metadata\": {" + many + "}"));
        cases.add(arguments("metadata.k", "\"metadata\": {\"k\": \"" + "v".repeat(501) + "\"}"));
        cases.add(arguments("return_url", "\"return_url\": \"https://" + "x".repeat(2041) + "\""));
        """
        customer | "customer": "4242424242424242"
        order_id | "order_id": 1001
        provider | "provider": "nobody"
        ammount | "ammount": 5
        browser | "browser": "Firefox"
        *** | "4242424242424242": 1
        metadata | "metadata": ["a"]
        metadata | "metadata": {"a\\u0000": "b"}
        metadata.k | "metadata": {"k": 1}
        expires_in | "expires_in": 0
        expires_in | "expires_in": 82801
        capture | "capture": true
        capture | "capture": "later"
        customer_present | "customer_present": "false"
        return_url | "return_url": "/done"
        return_url | "return_url": "javascript://x"
        return_url | "return_url": "https://"
        return_url | "return_url": "localhost:3000/done"
        return_url | "return_url": "https://shop.example/a b"
        return_url | "return_url": "https://shop.example/\\r\\nx"
        customer_present | "customer_present": 1
        customer_present | "customer_present": ""
        customer_present | "customer_present": " "
        expires_in | "expires_in": " "
        metadata | "metadata": " "
        metadata | "metadata": ""
        browser | "browser": " "
        fallbacks | "fallbacks": " "
        metadata.k | "metadata": {"k": {}}
        description | "description": true
        description | "description": ["a"]
        browser | "browser": ""
        paymentMethod | "paymentMethod": "t"
        fallbacks | "fallbacks": ""
        fallbacks[0] | "fallbacks": ["backup"]
        fallbacks[1].provider | "fallbacks": [{"provider": "backup", "payment_method": "t"}, {"provider": 1, "payment_method": "t"}]
        fallbacks | "fallbacks": {}
        fallbacks[0] | "fallbacks": [null]
        fallbacks[0].payment_method | "fallbacks": [{"provider": "backup"}]
        fallbacks[0].payment_method | "fallbacks": [{"provider": "backup", "payment_method": "4242424242424242"}]
        fallbacks[0].provider | "fallbacks": [{"provider": "nobody", "payment_method": "t"}]
        fallbacks[0].provider | "fallbacks": [{"provider": "acme", "payment_method": "t"}]
        fallbacks[0].amount | "fallbacks": [{"provider": "backup", "payment_method": "t", "amount": 1}]
        """.lines().forEach(line -> cases.add(arguments((Object[]) line.split(" \\| "))));
        return cases.stream();
    }

    @ParameterizedTest(name = "{index} {0}")
    @MethodSource("badMembers")
    void aBadMemberIsNamed(String field, String members) {
        var reply =
                api.pay(payment().setAll((ObjectNode) Api.JSON.readTree("{" + members + "}")), "Idempotency-Key", key);

        assertInvalid(reply, field);
        assertThat(reply.body()).doesNotContain("4242", "822463");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            amount      | {"amount": 20.00, REST}
            amount      | {"amount": 2e3, REST}
            amount      | {"amount": 1, "amount": 1, REST}
            k           | {"amount": 1, "metadata": {"k": "a", "k": "b"}, REST}
            description | {"amount": 1, "description": "\\ud83d", REST}
            body        | {"amount": 1, REST,}
            body        | {"amount": 1, REST} {"amount": 2}
            body        | {"amount": 1, REST
            body        | [{"amount": 1, REST}]
            body        | amount=1&currency=EUR
            body        | null
            body        | ''
            """)
    void badJson(String field, String body) {
        assertInvalid(
                api.pay(
                        body.replace("REST", "\"currency\": \"EUR\", \"payment_method\": \"" + token + "\""),
                        "Idempotency-Key",
                        key),
                field);
    }

    @Test
    void aDecimalAmountIsToldAboutMinorUnitsAlongWithTheOtherErrors() {
        var reply = api.pay(payment().put("amount", 19.99).put("currency", "€"));

        assertThat(reply.json().get("errors").findValuesAsString("field")).containsExactly("amount", "currency");
        assertThat(reply.text("errors/0/message")).contains("minor units");
    }

    @Test
    void everyFaultIsToldInEnglishInTheOrderOfTheMembers() {
        var reply = api.pay("""
                {"extra": 1, "browser": {"accept_header": "a", "user_agent": "u", "language": "nl", "color_depth": "24",
                 "screen_height": 3000000000, "screen_width": -1, "plugins": []}, "order_id": 7, "currency": "EUR"}
                """, "Accept-Language", "de");

        assertThat(reply.text("detail").split("; "))
                .containsExactly(
                        "amount is required",
                        "payment_method is required, unless there is payment_details, saved_payment_method or candidates",
                        "order_id must be a string",
                        "browser.color_depth must be a whole number from 1 to 99",
                        "browser.plugins is not a known member",
                        "browser.screen_height must be a whole number from 0 to 999999",
                        "browser.screen_width must be a whole number from 0 to 999999",
                        "browser.time_zone_offset is required",
                        "extra is not a known member.");
    }

    @Test
    void atMostTwentyFaultsAreTold() {
        ObjectNode body = payment();
        IntStream.range(0, 3000).forEach(i -> body.put("m" + i, 1));

        assertThat(api.pay(body).json().get("errors")).hasSize(20);
    }

    @Test
    void noAmountThatIsNotANumberRefundsEverything() {
        String payment = api.pay(payment()).header("Location");

        for (String amount : List.of("\"\"", "\" \"", "\"null\"", "[]", "{}", "false", "5.0", "0")) {
            var reply = api.post(payment + "/refunds", "{\"amount\": " + amount + "}");
            assertThat(reply.gist() + " " + reply.text("errors/0/field"))
                    .as(amount)
                    .isEqualTo("400 invalid_request amount");
        }
        assertThat(api.post(payment + "/refunds", "").text("errors/0/field")).isEqualTo("body");
        assertThat(api.post(payment + "/cancellations", "{\"amount\": 5}").text("errors/0/field"))
                .isEqualTo("amount");
        assertThat(acme.calls(token, "refunds")).isEmpty();
    }

    @Test
    void textInAnotherEncodingIsRefusedRatherThanGarbled() {
        byte[] latin = payment()
                .put("description", "Café au lait")
                .toString()
                .getBytes(java.nio.charset.StandardCharsets.ISO_8859_1);

        assertInvalid(api.pay(latin, "Idempotency-Key", key), "body");
    }

    @Test
    void deepNestingIsRefused() {
        assertInvalid(api.pay("[".repeat(30_000), "Idempotency-Key", key), "body");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Idempotency-Key | ''                                | 400 invalid_request
            Idempotency-Key | two words                         | 400 invalid_request
            Idempotency-Key | ""                                | 400 invalid_request
            Prefer          | wait=soon                         | 400 invalid_request
            Prefer          | wait=-1                           | 400 invalid_request
            Content-Type    | ''                                | 415 unsupported_media_type
            Content-Type    | application/x-www-form-urlencoded | 415 unsupported_media_type
            Content-Type    | multipart/form-data               | 415 unsupported_media_type
            Content-Type    | application/merge-patch+json      | 415 unsupported_media_type
            Content-Type    | ;;                                | 415 unsupported_media_type
            Authorization   | ''                                | 401 unauthorized
            Authorization   | Bearer wrong                      | 401 unauthorized
            """)
    void badHeaders(String header, String value, String expected) {
        assertRefused(api.pay(payment(), "Idempotency-Key", key, header, value), expected);
    }

    @Test
    void limitsAreInclusive() {
        assertInvalid(api.pay(payment(), "Idempotency-Key", "k".repeat(256)), "Idempotency-Key");
        ObjectNode largest = payment()
                .put("amount", 999_999_999_999L)
                .put("description", "🎟".repeat(1000))
                .put("order_id", "🎟".repeat(255))
                .put("expires_in", 82_800);
        IntStream.range(0, 50).forEach(i -> largest.withObject("metadata").put("k" + i, "v".repeat(500)));

        assertThat(api.pay(largest, "Idempotency-Key", "k".repeat(255)).gist()).isEqualTo("201 SUCCEEDED");
    }

    @Test
    void aBodyOver64KiBIsTooLarge() {
        String body = payment().toString();

        assertRefused(api.pay(body + " ".repeat(65_537 - body.length()), "Idempotency-Key", key), "413 too_large");
        assertThat(api.pay(body + " ".repeat(65_536 - body.length())).gist()).isEqualTo("201 SUCCEEDED");
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /v1/payments?limit=0, 400 invalid_request",
        "GET, /v1/payments?limit=101, 400 invalid_request",
        "GET, /v1/payments?cursor=abc, 400 invalid_request",
        "GET, /v1/payments?status=paid, 400 invalid_request",
        "GET, /v1/payments?order_id=%00, 400 invalid_request",
        "GET, /v1/payments?order_id=%ff, 400 invalid_request",
        "GET, /v1/payments?orderId=1001, 400 invalid_request",
        "GET, /v1/events?after=5, 400 invalid_request",
        "GET, /v1/events?cursor=999999999999, 400 invalid_request",
        "GET, /v1/payments/42, 404 not_found",
        "GET, /v1/payments/pay_00000000000000000000000000000000/refunds, 404 not_found",
        "GET, /v1/payments/x/y, 404 not_found",
        "GET, /v1/payment, 404 not_found",
        "POST, /v1/refunds, 404 not_found",
        "POST, /payments, 404 not_found",
        "GET, /v1/payments//refunds, 400 invalid_request",
        "DELETE, /v1/payments, 405 method_not_allowed"
    })
    void badPathsAndQueries(String method, String path, String expected) {
        var reply = api.send(method, path, null);

        assertThat(reply.gist()).as(reply.body()).isEqualTo(expected);
        assertThat(reply.header("Content-Type")).startsWith("application/problem+json");
    }

    @Test
    void anAmountInTheQueryDoesNotRefundEverything() {
        var reply = api.post(api.pay(payment()).header("Location") + "/refunds?amount=500", "{}");

        assertThat(reply.gist() + " " + reply.text("errors/0/field")).isEqualTo("400 invalid_request amount");
        assertThat(acme.calls(token, "refunds")).isEmpty();
    }

    private void assertInvalid(Api.Reply reply, String field) {
        assertThat(reply.json().path("errors").findValuesAsString("field"))
                .as(reply.body())
                .containsExactly(field);
        assertRefused(reply, "400 invalid_request");
    }

    private void assertRefused(Api.Reply reply, String expected) {
        assertThat(reply.gist()).isEqualTo(expected);
        assertThat(reply.header("Content-Type")).startsWith("application/problem+json");
        assertThat(acme.calls(token, "*")).isEmpty();
        var corrected = api.pay(payment(), "Idempotency-Key", key);
        assertThat(corrected.gist()).isEqualTo("201 SUCCEEDED");
        assertThat(corrected.header("Idempotent-Replayed")).isEmpty();
    }
}
