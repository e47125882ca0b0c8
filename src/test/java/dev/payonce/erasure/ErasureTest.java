package dev.payonce.erasure;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.dispute.Disputes;
import dev.payonce.engine.Engine;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.outside.OutsideNews;
import dev.payonce.outside.OutsideOperations;
import dev.payonce.provider.spi.DisputeReport;
import dev.payonce.provider.spi.DisputeStatus;
import dev.payonce.provider.spi.OutsideOperation;
import dev.payonce.testing.Api;
import dev.payonce.testing.Erasing;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.ReportFiles;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.dao.ConcurrencyFailureException;
import tools.jackson.databind.node.ObjectNode;

/** What an erasure takes out of the database and what it leaves working, at a provider of the {@code rest} protocol. */
class ErasureTest extends SharedService {

    private static final String[] ADMIN = {"Authorization", Api.basic("admin")};

    private final Erasing erasing = new Erasing(service);

    /** It is in every text that says something of the person, and in no other. */
    private final String mark = "mk" + token.substring(token.length() - 12);

    private final String email = mark + "@shop.example";
    private final String card = token + mark;

    @Test
    void nothingThatAClientProviderOrOperatorWroteIsLeftInAnyTable() {
        acme.on(
                card,
                "charge",
                call -> call.reply(
                        200,
                        call.execute().put("status", "pending").put("redirect_url", "https://bank.example/" + mark)));
        String payment = api.pay(everything().put("save_payment_method", true)).id();
        ObjectNode charge = acme.entry(card, "charge");
        tell("operation.updated", outside(charge));
        Set<String> whileOpen = erasing.columnsWith(mark);
        ((ObjectNode) charge.get("saved")).put("customer", mark);
        tell("charge.updated", charge.put("status", "succeeded").put("receipt_to", email));
        api.until("/v1/payments/" + payment, now -> now.text("amount_refunded").equals("100"));
        api.post("/v1/payments/" + payment + "/refunds", refund(200)).id();
        acme.on(card, "refunds", FakeProvider.declining(mark));
        api.post("/v1/payments/" + payment + "/refunds", refund(300)).id();
        byOperator("/payments/" + payment + "/refunds");
        tell("dispute.updated", dispute(charge, 1));
        String lost = loseARefund(charge);
        byOperator("/unknown-references/" + lost + "/close");
        byOperator("/payments/" + payment + "/reconcile");
        ReportFiles.upload(
                api,
                "acme",
                ReportFiles.of(ReportFiles.row("charge", mark, charge.path("id").asString(), 1, 0, "")));
        byOperator("/breaks/"
                + api.until(
                                "/v1/ops/payments/" + payment,
                                now -> !now.text("breaks/0/id").isEmpty(),
                                ADMIN)
                        .text("breaks/0/id")
                + "/resolve");
        String method = "pym_" + payment.substring(4);
        String renewal = api.pay(Api.JSON
                        .createObjectNode()
                        .put("amount", 5)
                        .put("currency", "EUR")
                        .put("saved_payment_method", method))
                .id();
        acme.on(card + "1", "charge", FakeProvider.declining("91"));
        provider("backup").on(card + "2", "charge", FakeProvider.declining("43"));
        ObjectNode routed = Api.candidates("acme", card + "1", "backup", card + "2");
        routed.putObject("metadata").put("first", "acme");
        routed.putObject("shopper").put("email", email);
        assertThat(api.pay(routed).json().get("attempts")).hasSize(2);
        acme.on(
                card + "3",
                "charge",
                call -> call.reply(
                        200, call.execute().put("status", "pending").put("redirect_url", "https://bank.example/")));
        ObjectNode detailed = everything().without(List.of("payment_method", "fallbacks"));
        detailed.putObject("payment_details").put("token", card + "3");
        String challenged = api.pay(detailed).id();
        acme.entry(card + "3", "charge").put("status", "succeeded");
        api.post("/v1/payments/" + challenged + "/return", "{\"query\": \"" + mark + "\"}");
        api.reaches(challenged, "SUCCEEDED");
        Api.Reply before = api.get("/v1/payments/" + payment);

        var planted = new TreeSet<>(erasing.columnsWith(mark));
        planted.addAll(whileOpen);
        assertThat(planted)
                .isSubsetOf(PersonalColumnsTest.declared("erased"))
                .contains(
                        "operation.request",
                        "operation.progress",
                        "operation.reason",
                        "operation.metadata",
                        "operation.saved_method",
                        "operation.saves",
                        "operation.bars",
                        "timeline.entry",
                        "timeline.webhook_body",
                        "event.body",
                        "early_news.news",
                        "early_news.body",
                        "dispute.reason",
                        "unknown_reference.reason",
                        "unknown_reference.code",
                        "settlement_break.reason",
                        "intervention.reason",
                        "payment_method.shopper_id",
                        "payment_method_token.payment_method");

        Api.Reply erasure = erasing.erase(
                "email",
                " " + email.toUpperCase(Locale.ROOT),
                "reason",
                "Kim " + mark + " <" + email + "> asked, ticket 7.");

        assertThat(erasing.columnsWith(mark)).isEmpty();
        assertThat(erasing.stored(payment) + erasing.stored(renewal)).doesNotContain("last4", "203.0.113.", "Mozilla");
        assertThat(erasure.text("payments") + " " + erasure.text("payment_methods"))
                .isEqualTo("4 1");
        assertThat(erasure.text("reason")).isEqualTo("[erased] <[erased]> asked, ticket 7.");
        assertThat(acme.calls("kept_" + card, "detach")).hasSize(1);
        assertThat(api.get("/v1/payment-methods/" + method).body())
                .contains("\"deleted\"", "\"card\":null", "\"tokens\":[]");
        Api.Reply after = api.get("/v1/payments/" + payment);
        assertThat(List.of(
                        "status",
                        "amount",
                        "order_id",
                        "provider_id",
                        "amount_captured",
                        "amount_refunded",
                        "amount_disputed"))
                .allSatisfy(name -> assertThat(after.text(name)).isEqualTo(before.text(name)));
        assertThat(after.json().get("version").asLong())
                .isGreaterThan(before.json().get("version").asLong());
        assertThat(api.get("/v1/ops/interventions?subject=" + erasure.id(), ADMIN)
                        .each("action"))
                .containsExactly("erase_person");
        assertThat(events(payment)).containsExactly("payment.action_required", "payment.succeeded");
    }

    @Test
    void anyEmailThatAPaymentTakesLeadsBackToIt() {
        String pasted = payAs("\u202a" + email + "\u00a0\u200b", null);
        String bracketed = payAs("<b" + email + ">", null);
        String odd = payAs("<c" + email + ">;", mark);

        erasing.erase("email", email);
        erasing.erase("email", "<b" + email + ">");
        assertThat(List.of(pasted, bracketed))
                .allMatch(id -> service.stored(id).origin().isErased());
        erasing.erase("shopper_id", mark);
        assertThat(service.stored(odd).origin().isErased()).isTrue();
    }

    @Test
    void anErasedEventSaysWhatItsPaymentSaysAndIsStillInTheFeed() {
        String payment = api.pay(everything()).id();
        erasing.erase("payment_id", payment);

        String body = database.jdbc()
                .sql("select body from event where strpos(body, ?) > 0")
                .param(payment)
                .query(String.class)
                .single();
        var inEvent = (ObjectNode) Api.JSON.readTree(body).get("data");
        var now = (ObjectNode) api.get("/v1/payments/" + payment).json();

        assertThat(now.get("erased_at").isString()).isTrue();
        assertThat(inEvent.remove("version").asLong())
                .isEqualTo(now.remove("version").asLong() - 1);
        assertThat(inEvent.remove(List.of("updated_at"))).isEqualTo(now.remove(List.of("updated_at")));
    }

    @Test
    void aReplayIsStillToldFromAnotherRequestAndLaterNewsBringsNothingBack() {
        ObjectNode request = everything().put("capture", "manual");
        String payment = api.pay(request, "Idempotency-Key", key).id();
        String path = "/v1/payments/" + payment;
        String capture =
                api.post(path + "/captures", "{}", "Idempotency-Key", key + "c").id();
        String early = api.post(path + "/refunds", refund(100), "Idempotency-Key", key + "1")
                .id();
        erasing.erase("email", email);

        String late = api.post(path + "/refunds", refund(200), "Idempotency-Key", key + "2")
                .id();
        ObjectNode charge = acme.entry(card, "charge").put("receipt_to", email);
        charge.putObject("card").put("brand", mark.replaceAll("[0-9]", "")).put("last4", "1881");
        tell("charge.updated", charge);
        api.post("/v1/ops/payments/" + payment + "/reconcile", "{}", ADMIN).id();
        eventually(() -> assertThat(timeline(payment)).contains("lookup answered SUCCEEDED"));
        tell("operation.updated", outside(charge));
        tell("dispute.updated", dispute(charge, 1));
        loseARefund(charge);

        assertThat(erasing.columnsWith(mark)).isEmpty();
        assertThat(erasing.stored(payment)).doesNotContain("last4");
        assertThat(api.get(path).text("amount_refunded") + " " + api.get(path).text("amount_disputed"))
                .isEqualTo("407 50");
        request.putObject("metadata").put("b", mark).put(mark, "a");
        assertThat(api.pay(request, "Idempotency-Key", key).id()).isEqualTo(payment);
        assertThat(api.post(path + "/captures", "{}", "Idempotency-Key", key + "c")
                        .id())
                .isEqualTo(capture);
        assertThat(api.post(path + "/refunds", refund(100), "Idempotency-Key", key + "1")
                        .id())
                .isEqualTo(early);
        assertThat(api.post(path + "/refunds", refund(200), "Idempotency-Key", key + "2")
                        .id())
                .isEqualTo(late);
        assertThat(List.of(
                        api.pay(request.deepCopy().put("description", "other"), "Idempotency-Key", key),
                        api.pay(request.deepCopy().without("shopper"), "Idempotency-Key", key),
                        api.post(path + "/refunds", refund(100).put("reason", "other"), "Idempotency-Key", key + "1"),
                        api.post(path + "/refunds", "{\"amount\": 200}", "Idempotency-Key", key + "2")))
                .extracting(Api.Reply::gist)
                .containsOnly("422 idempotency_key_reused");
        assertThat(acme.calls(card, "charge")).hasSize(1);
        assertThat(acme.entries(card, "refunds")).hasSize(2);
        assertThat(api.pay(Api.payment("acme", token)
                                .put("order_id", request.get("order_id").asString()))
                        .gist())
                .isEqualTo("409 duplicate_order");
        assertThat(ReportFiles.upload(
                                api,
                                "acme",
                                ReportFiles.of(ReportFiles.row("capture", acme.entry(card, "captures"), 1999)))
                        .text("matched"))
                .isEqualTo("1");
    }

    @Test
    void anOpenPaymentKeepsItsBodyForTheRepeatAndIsThenErasedWithTheMethodThatItSaved() {
        var gate = new CountDownLatch(1);
        acme.on(card, "charge", FakeProvider.first(FakeProvider.after(gate, FakeProvider.FAILS_AFTER_EXECUTING)));
        String payment = api.start(everything().put("save_payment_method", true));
        acme.awaitCalls(card, "charge", 1);

        assertThat(erasing.preview("email", email).text("open_payments")).isEqualTo("1");
        Api.Reply erasure = erasing.reaches(erasing.ask("email", email), "waiting");
        assertThat(erasure.text("waiting_for/0")).isEqualTo(payment);
        gate.countDown();

        assertThat(erasing.reaches(erasure, "done").text("payment_methods")).isEqualTo("1");
        assertThat(acme.calls(card, "charge"))
                .hasSize(2)
                .extracting(call -> call.body)
                .containsOnly(acme.calls(card, "charge").get(0).body);
        assertThat(acme.standing(card)).isOne();
        assertThat(acme.calls("kept_" + card, "detach")).hasSize(1);
        assertThat(erasing.columnsWith(mark)).isEmpty();
    }

    @Test
    void moneyThatTurnsUpOnAnErasedFailedPaymentIsGivenBack() {
        acme.on(card, "charge", FakeProvider.declining("51"));
        String payment = api.pay(everything()).id();
        erasing.erase("email", email);

        tell("charge.updated", acme.entry(card, "charge").put("status", "succeeded"));

        assertThat(api.until(
                                "/v1/payments/" + payment,
                                now -> now.text("contradiction/code").equals("corrected"))
                        .text("failure/category"))
                .isEqualTo("insufficient_funds");
        assertThat(acme.standing(card)).isZero();
        assertThat(erasing.columnsWith(mark)).isEmpty();
    }

    @Test
    void anInstanceThatReadThePaymentEarlierWritesNothingBack() {
        String payment = api.pay(everything()).id();
        Operation old = service.stored(payment);
        erasing.erase("email", email);

        service.bean(Engine.class).hear(old, "acme", new Input.Notice(mark), key, email);
        Money amount = Money.of(50, "EUR");
        var made = OutsideOperation.of(Kind.REFUND, key, amount).withReason(mark);
        var news = new OutsideNews("acme", made, ProviderStatus.of(ProviderStatus.State.SUCCEEDED), key, email);
        assertThatThrownBy(() -> service.bean(OutsideOperations.class).record(old, news, new Input.Changed()))
                .isInstanceOf(ConcurrencyFailureException.class);
        service.bean(Disputes.class)
                .record(
                        old,
                        DisputeReport.of(key, DisputeStatus.OPEN, amount, 1).withReason(mark));
        database.jdbc()
                .sql(
                        "insert into early_news (payment_id, webhook_id, client, provider, news, body, due_at) values (?, 'w', 'shop', 'acme', ?::json, ?, 'infinity')")
                .params(
                        old.id().value(),
                        "{\"operation\": {\"reason\": \"%1$s\"}, \"code\": \"%1$s\"}".formatted(mark),
                        email)
                .update();

        assertThat(erasing.columnsWith(mark)).isEmpty();
        assertThat(timeline(payment)).endsWith("WEBHOOK SUCCEEDED");
        assertThat(api.get("/v1/payments/" + payment).text("amount_disputed")).isEqualTo("50");
    }

    @Test
    void whatAKilledInstanceLeftHalfDoneIsFinishedAndALockedPaymentHoldsUpNoOther() throws SQLException {
        String half = api.pay(everything()).id();
        String locked = api.pay(everything()).id();
        String free = api.pay(everything()).id();
        // As if killed between a payment's rows and its events.
        var task = new Task(
                0,
                UUID.randomUUID(),
                Task.Kind.PAYMENT,
                service.stored(half).id().value(),
                Instant.EPOCH);
        eventually(() -> assertThat(service.bean(YieldingTransactions.class)
                        .run(() -> service.bean(PaymentEraser.class).erase(task)))
                .isEqualTo(Task.Outcome.DONE));
        assertThat(erasing.stored(half)).contains(mark);
        Api.Reply erasure;

        try (var other = database.dataSource().getConnection()) {
            other.setAutoCommit(false);
            other.createStatement()
                    .execute("select from operation where id = '"
                            + service.stored(locked).id().value() + "' for update");
            erasure = erasing.ask("email", email);
            erasing.erase("payment_id", half);
            eventually(() -> assertThat(erasing.stored(free)).doesNotContain(mark));
            assertThat(erasing.reaches(erasure, "running").text("remaining")).isNotEqualTo("0");
        }

        erasing.reaches(erasure, "done");
        assertThat(erasing.columnsWith(mark)).isEmpty();
    }

    @Test
    void severalWorkersShareALargeErasureAndEraseEachPaymentOnce() {
        List<String> payments = IntStream.range(0, 110)
                .parallel()
                .mapToObj(n -> api.pay(everything()).id())
                .toList();

        Api.Reply erasure = erasing.ask("email", email);
        Together.race(3, n -> {
            service.bean(ErasureWorker.class).work();
            return n;
        });

        erasing.reaches(erasure, "done");
        assertThat(erasing.columnsWith(mark)).isEmpty();
        assertThat(payments).extracting(id -> service.stored(id).version()).containsOnly(3L);
    }

    /** A payment with the mark in each member that can take it. */
    private ObjectNode everything() {
        return (ObjectNode) Api.JSON.readTree("""
                {"amount": 1999, "currency": "EUR", "provider": "acme", "order_id": "%3$s", "payment_method": "%2$s", "customer": "%1$s",
                 "description": "%1$s", "statement_descriptor": "%1$s", "return_url": "https://shop.example/%1$s", "metadata": {"%1$s": "a", "b": "%1$s"},
                 "fallbacks": [{"provider": "backup", "payment_method": "%1$s", "customer": "%1$s"}],
                 "provider_options": {"acme": {"risk": {"note": "%1$s", "score": 2.50, "since": 12345678901}}},
                 "browser": {"accept_header": "%1$s", "user_agent": "Mozilla %1$s", "language": "nl-NL,nl;q=0.9", "color_depth": 24, "screen_height": 1,
                     "screen_width": 1, "time_zone_offset": 0, "origin": "https://%1$s.example", "ip_address": "203.0.113.8"},
                 "shopper": {"id": "s-%1$s", "email": "%1$s@shop.example", "name": "Kim %1$s", "phone": "%1$s", "ip_address": "203.0.113.7",
                     "billing_address": {"line1": "%1$s", "line2": "%1$s", "city": "%1$s", "postal_code": "%1$s", "state": "%1$s", "country": "NL"}}}
                """.formatted(mark, card, Api.token("order")));
    }

    private String payAs(String address, String shopperId) {
        ObjectNode request = payment();
        request.putObject("shopper").put("email", address).put("id", shopperId);
        return api.pay(request).id();
    }

    private ObjectNode refund(long amount) {
        ObjectNode refund = Api.JSON.createObjectNode().put("amount", amount).put("reason", mark);
        refund.putObject("metadata").put("for", mark);
        return refund;
    }

    private ObjectNode outside(ObjectNode charge) {
        return about(charge, 100).put("kind", "refund").put("status", "succeeded");
    }

    private ObjectNode dispute(ObjectNode charge, int version) {
        return about(charge, 50).put("version", version).put("status", "open");
    }

    /** The provider reports a refund under a reference of ours that no operation has. */
    private String loseARefund(ObjectNode charge) {
        String reference = new OperationId(Kind.REFUND, UUID.randomUUID()).referenceAt("acme");
        tell(
                "operation.updated",
                outside(charge).put("amount", 7).put("reference", reference).put("decline_code", mark));
        return reference;
    }

    private ObjectNode about(ObjectNode charge, long amount) {
        return Api.JSON
                .createObjectNode()
                .put("id", Api.token("out"))
                .put("charge", charge.path("reference").asString())
                .put("amount", amount)
                .put("currency", "EUR")
                .put("reason", mark);
    }

    private void byOperator(String path) {
        var reply = api.post("/v1/ops" + path, "{\"reason\": \"" + email + " called\"}", ADMIN);
        assertThat(reply.status()).as(reply.body()).isLessThan(300);
    }

    private static void tell(String type, ObjectNode data) {
        var reply = acme.notify(api, type, data);
        assertThat(reply.status()).as(reply.body()).isEqualTo(200);
    }
}
