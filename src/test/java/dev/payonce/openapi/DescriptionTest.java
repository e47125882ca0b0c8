package dev.payonce.openapi;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.model.Request;
import com.atlassian.oai.validator.model.SimpleRequest;
import com.atlassian.oai.validator.model.SimpleResponse;
import com.atlassian.oai.validator.report.ValidationReport;
import dev.payonce.testing.Api;
import dev.payonce.testing.Dumps;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.ReportFiles;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.TestDatabase;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.web.util.UriComponentsBuilder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Real requests and responses against the description that the service publishes. A member it lacks is an error. */
class DescriptionTest extends SharedService {

    private static final String DOCUMENT =
            api.get("/v3/api-docs", "Authorization", "").body();

    /** Answers may gain members later, but today's must all be described. */
    private static final OpenApiInteractionValidator VALIDATOR =
            OpenApiInteractionValidator.createForInlineApiSpecification(closed(DOCUMENT))
                    .build();

    @Test
    void everyCallIsDescribedAndSwaggerUiIsServed() {
        JsonNode document = Api.JSON.readTree(DOCUMENT);

        assertThat(document.get("openapi").asString()).startsWith("3.0.");
        assertThat(document.get("paths").properties())
                .isNotEmpty()
                .allSatisfy(path -> assertThat(path.getValue().properties()).allSatisfy(call -> {
                    assertThat(call.getValue().propertyNames()).contains("summary", "security");
                    assertThat(call.getValue().has("requestBody"))
                            .isEqualTo(call.getKey().equals("post"));
                }));
        assertThat(api.get("/swagger-ui/index.html", "Authorization", "").body())
                .contains("swagger-ui");
    }

    /** Each goes to an id that does not exist. A body is checked before that is noticed. */
    @Test
    void everyExampleIsAValidBodyAndNamesNothingThatMustExist() {
        JsonNode document = Api.JSON.readTree(DOCUMENT);
        var examples = new TreeMap<String, JsonNode>();
        document.get("paths").forEachEntry((path, calls) -> {
            JsonNode body = calls.at("/post/requestBody/content/application~1json/schema/$ref");
            if (!body.isMissingNode()) {
                JsonNode schema = document.at(body.asString().substring(1));
                examples.put(path, schema.has("properties") ? schema.get("example") : Api.JSON.createObjectNode());
            }
        });

        assertThat(examples).hasSizeGreaterThan(25).allSatisfy((path, example) -> {
            String caller = path.startsWith("/v1/ops") ? Api.basic("admin") : Api.bearer("shop");
            var reply = api.post(
                    path.replaceAll("\\{\\w+}", "none"),
                    example.toString().replace("sandbox", "acme"),
                    "Authorization",
                    caller);
            assertThat(reply.status()).as(path + reply.body()).isIn(200, 201, 202, 404);
            assertThat(example.propertyNames()).doesNotContain("attention", "event_id");
        });
    }

    @Test
    void theEventsThatTheFirstReleaseStoredFitTodaysDescription() throws Exception {
        TestDatabase old = TestDatabase.create();
        Dumps.load(Dumps.FIRST_RELEASE, old.dataSource());
        List<String> events =
                old.jdbc().sql("select body from event").query(String.class).list();
        var reply = api.get("/v1/events?limit=1");
        ObjectNode feed = (ObjectNode) reply.json();
        events.forEach(event -> feed.withArray("data").add(Api.JSON.readTree(event)));

        assertThat(events).hasSizeGreaterThan(20);
        assertThat(VALIDATOR
                        .validateResponse("/v1/events", Request.Method.GET, response(reply, feed.toString()))
                        .getMessages())
                .isEmpty();
    }

    @Test
    void eachCallIsAnOperationOfItsOwn() {
        JsonNode paths = Api.JSON.readTree(DOCUMENT).get("paths");

        assertThat(paths.findValuesAsString("operationId"))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[a-z]+([A-Z][a-z]+)+") && !name.contains("FollowUp"))
                .contains("createRefund", "listCaptures", "getCancellation", "revertPayment", "resolveRefund");
        assertThat(paths.propertyNames()).noneMatch(path -> path.contains("{kind") || path.contains("{action"));
    }

    @Test
    void requestsHaveTheirLimitsAndAnswersMayGrow() {
        JsonNode schemas = Api.JSON.readTree(DOCUMENT).at("/components/schemas");

        assertThat(List.of(
                        "PaymentRequest/additionalProperties",
                        "PaymentRequest/properties/amount/maximum",
                        "PaymentRequest/properties/return_url/maxLength",
                        "PaymentRequest/properties/metadata/additionalProperties/maxLength",
                        "PaymentRequest/properties/metadata/maxProperties",
                        "BrowserInfo/additionalProperties",
                        "Payment/additionalProperties",
                        "RefundFailedEvent/properties/type/enum/0"))
                .map(path -> schemas.at("/" + path).asString())
                .containsExactly("false", "999999999999", "2048", "500", "50", "false", "true", "refund.failed");
        assertThat(schemas.findValues("version"))
                .isNotEmpty()
                .allSatisfy(
                        version -> assertThat(version.path("format").asString()).isEqualTo("int64"));
    }

    @Test
    void theClientApi() {
        ObjectNode full = payment()
                .put("customer", "cus")
                .put("order_id", token)
                .put("description", "d")
                .put("expires_in", 60)
                .put("capture", "manual")
                .put("customer_present", true)
                .put("return_url", "https://shop.example/done")
                .putNull("allow_duplicate_order");
        full.putObject("metadata").put("seat", "14C");
        full.putArray("fallbacks").addObject().put("provider", "backup").put("payment_method", "t");
        String path = check(201, "/v1/payments", full).header("Location");
        check(409, "/v1/payments", full);
        check(400, "/v1/payments", Api.payment("nobody", token));
        check(201, "/v1/payments", Api.payment("acme", "decline"));
        acme.on(
                key,
                "*",
                call -> call.reply(
                        200, call.execute().put("status", "pending").put("redirect_url", "https://bank.example")));
        check(202, "/v1/payments", Api.payment("acme", key));
        check(200, path + "/return", "{\"query\": \"a=b\"}");
        check(201, path + "/captures", "{}");
        String refund = check(201, path + "/refunds", "{\"amount\": 5}").header("Location");
        check(409, path + "/cancellations", "{}");
        acme.notify(api, acme.entry(token, "refunds").put("status", "declined"));
        api.until(
                refund, reply -> !reply.text("contradiction/code").isEmpty(), "Authorization", Api.bearer("described"));

        ObjectNode dispute = acme.entry(token, "charge")
                .deepCopy()
                .put("version", 1)
                .put("status", "open")
                .put("respond_by", "2040-01-01");
        acme.notify(api, "dispute.updated", dispute.set("charge", dispute.get("reference")));
        assertThat(check(200, path + "/disputes", null).each("status")).containsExactly("open");
        check(200, "/v1/ops/disputes?client=described", null);

        for (String read : List.of(
                path, refund, path + "/refunds", "/v1/payments?limit=2", "/v1/payments?status=FAILED", "/v1/events")) {
            check(200, read, null);
        }
        check(404, "/v1/payments/none", null);
    }

    @Test
    void theCheckout() {
        ObjectNode first = payment().without("payment_method");
        first.put("save_payment_method", true).put("recurring", "subscription").put("capture", "multiple");
        first.putObject("payment_details").put("token", token).put("number", 1);
        first.putObject("shopper").put("id", token).putObject("billing_address").put("country", "NL");
        first.putObject("provider_options").putObject("acme").put("risk", "low");
        acme.on(token, "charge", call -> {
            call.execute()
                    .put("status", "pending")
                    .putObject("next_action")
                    .putObject("data")
                    .put("a", "b");
            call.answer();
        });
        acme.on(token, "complete", call -> call.reply(200, call.execute().put("status", "succeeded")));
        String payment = check(202, "/v1/payments", first).header("Location");
        String method = "/v1/payment-methods/"
                + check(200, payment + "/return", "{\"details\": {\"a\": 1}}").text("saved_payment_method");
        String other = "{\"provider\": \"backup\", \"payment_method\": \"t\"}";

        check(201, payment + "/captures", "{\"amount\": 5, \"final\": false}");
        check(201, payment + "/refunds", "{\"reason\": \"r\", \"metadata\": {\"a\": \"b\"}}");
        check(201, method + "/tokens", other);
        check(201, "/v1/payment-methods", "{\"tokens\": [" + other + "], \"card\": {\"last4\": \"4242\"}}");
        check(200, "/v1/payment-methods?shopper_id=" + token, null);
        check(200, "/v1/route-previews", "{\"amount\": 1, \"currency\": \"EUR\"}");
        check(200, "/v1/ops/routing", null);
        eventually(() -> assertThat(api.get("/v1/ops/approvals", "Authorization", Api.basic("viewer"))
                        .each("provider"))
                .isNotEmpty());
        check(200, "/v1/ops/approvals", null);
        check(200, "/v1/ops/approvals?by=day,currency", null);
        check(200, method, null);
    }

    @Test
    void theOperatorApi() {
        acme.on(token, "charge", FakeProvider.first(FakeProvider.FAILS_AFTER_EXECUTING));
        var paid = api.pay(payment());
        String payment = "/v1/ops/payments/" + paid.id();
        String refund = payment + "/refunds/"
                + api.post(paid.header("Location") + "/refunds", "{}").id();
        String why = "{\"reason\": \"a test\"}";

        String held = "/v1/ops/payments/"
                + api.pay(payment().put("payment_method", key).put("capture", "multiple"))
                        .id();
        check(201, held + "/captures", "{\"amount\": 5, \"final\": false, \"reason\": \"a test\"}");
        check(201, held + "/refunds", why);
        check(201, held + "/cancellations", why);
        check(200, payment + "/reconcile", why);
        check(200, refund + "/reconcile", why);
        check(409, refund + "/acknowledge", "{\"attention\": \"notice\"}");
        check(409, payment + "/resolve", "{\"status\": \"FAILED\", \"reason\": \"a test\"}");
        check(200, "/v1/ops/providers/backup/resume", why);
        check(200, payment, null);
        check(200, refund, null);
        for (String read : List.of(
                "payments?q=" + paid.id(),
                "providers",
                "providers/acme/series",
                "providers/waiting/in-doubt",
                "alerts",
                "summary",
                "interventions",
                "clients/gone/undeliverable-events")) {
            check(200, "/v1/ops/" + read, null);
        }
    }

    @Test
    void theKeys() {
        String keys = "/v1/ops/clients/described/keys";
        String id = check(201, keys, "{\"name\": \"nightly jobs\"}").id();

        check(200, keys + "/" + id + "/revoke", "{\"reason\": \"a test\"}");
        check(200, keys, null);
    }

    @Test
    void theBooks() {
        var paid = api.pay(payment());
        String file = ReportFiles.of(ReportFiles.row("charge", acme.entry(token, "charge"), 1900));
        String report = ReportFiles.upload(api, "acme", file).header("Location");
        String found = check(200, "/v1/ops/payments/" + paid.id(), null).text("breaks/0/id");

        check(200, report, null);
        check(200, "/v1/ops/reports", null);
        check(200, "/v1/ops/breaks?provider=acme&type=amount&state=open", null);
        check(200, "/v1/ops/breaks/" + found + "/resolve", "{\"reason\": \"a test\"}");
        check(200, "/v1/ops/breaks?state=resolved", null);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"amount\": \"1999\"}",
                "{\"status\": \"PAID\"}",
                "{\"currency\": null}",
                "{\"surprise\": 1}",
                "{\"failure\": {}}"
            })
    void theValidatorRejectsAWrongResponse(String change) {
        var reply = api.pay(payment());
        ObjectNode wrong = ((ObjectNode) reply.json()).setAll((ObjectNode) Api.JSON.readTree(change));

        assertThat(VALIDATOR
                        .validateResponse("/v1/payments", Request.Method.POST, response(reply, reply.body()))
                        .getMessages())
                .isEmpty();
        assertThat(VALIDATOR
                        .validateResponse("/v1/payments", Request.Method.POST, response(reply, wrong.toString()))
                        .hasErrors())
                .isTrue();
    }

    /** An object that has no described members, such as payment details, stays open. */
    private static String closed(String document) {
        JsonNode root = Api.JSON.readTree(document);
        root.at("/components/schemas").forEach(schema -> {
            if (schema.has("properties")) {
                ((ObjectNode) schema).put("additionalProperties", false);
            }
        });
        return root.toString();
    }

    /** A POST if there is a body. */
    private static Api.Reply check(int status, String url, Object body) {
        String method = body == null ? "GET" : "POST";
        String authorization = url.startsWith("/v1/ops") ? Api.basic("admin") : Api.bearer("described");
        var reply = api.send(method, url, body, "Authorization", authorization);
        assertThat(reply.status()).as(reply.body()).isEqualTo(status);

        var parts = UriComponentsBuilder.fromUriString(url).build();
        var request = new SimpleRequest.Builder(method, parts.getPath()).withAuthorization(authorization);
        parts.getQueryParams().forEach(request::withQueryParam);
        if (body != null) {
            request.withContentType("application/json")
                    .withHeader("Idempotency-Key", "key")
                    .withBody(body.toString());
        }
        ValidationReport report = VALIDATOR.validate(request.build(), response(reply, reply.body()));
        assertThat(report.getMessages()).as(method + " " + url).isEmpty();
        return reply;
    }

    private static SimpleResponse response(Api.Reply reply, String body) {
        var response = SimpleResponse.Builder.status(reply.status()).withBody(body);
        reply.headers().map().forEach(response::withHeader);
        return response.build();
    }
}
