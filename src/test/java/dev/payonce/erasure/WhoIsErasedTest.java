package dev.payonce.erasure;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.api.Fingerprints;
import dev.payonce.gap.Gaps;
import dev.payonce.machine.Machine;
import dev.payonce.operation.store.OperationErasure;
import dev.payonce.testing.Api;
import dev.payonce.testing.Erasing;
import dev.payonce.testing.SharedService;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An erasure takes all that is one person's, and nothing that may be another's. */
class WhoIsErasedTest extends SharedService {

    private static final String[] OTHER_CLIENT = {"Authorization", Api.bearer("neighbour")};

    private final Erasing erasing = new Erasing(service);
    private final String kim = Api.token("kim") + "@shop.example";
    private final String sam = Api.token("sam") + "@shop.example";
    private final String id = Api.token("shopper");

    @Test
    void anEmailLeadsToItsShopperIdAtThatClientOnly() {
        String named = pay(by(kim, id));
        String byId = pay(by(null, id));
        String elsewhere = pay(by(kim, null), OTHER_CLIENT);
        String namesake = pay(by(null, id), OTHER_CLIENT);
        String method = register(id);
        String deleted = register(id);
        api.send("DELETE", "/v1/payment-methods/" + deleted, null);
        String namesakesMethod = register(id, OTHER_CLIENT);
        String renewal = pay(renewal(method));

        assertThat(erasing.preview("email", kim, "client", "neighbour").text("payments"))
                .isEqualTo("1");
        erasing.erase("email", kim);

        assertThat(erased(named, byId, elsewhere, renewal, namesake)).containsExactly(named, byId, elsewhere, renewal);
        assertThat(List.of(method, deleted))
                .allSatisfy(one ->
                        assertThat(api.get("/v1/payment-methods/" + one).body()).doesNotContain(id, token));
        assertThat(api.get("/v1/payment-methods/" + namesakesMethod, OTHER_CLIENT)
                        .text("status"))
                .isEqualTo("active");
        assertThat(api.pay(renewal(method)).gist()).isEqualTo("409 not_allowed");
        assertThat(acme.calls("*", "detach"))
                .as("a registered token is the client's own")
                .noneMatch(call -> call.token.startsWith(token));
    }

    @Test
    void whatMayBeAnothersIsLeftAloneAndNamed() {
        String own = pay(by(kim, id));
        String sams = pay(by(sam, id));
        String guests = pay(by(null, id));
        String method = register(id);
        ObjectNode gift = payment();
        gift.putObject("metadata").put("recipient", kim);
        String giver = pay(gift);

        var erasure = erasing.erase("email", kim);

        assertThat(erased(own, sams, guests, giver)).containsExactly(own);
        assertThat(erasure.json().get("left_alone").valueStream().map(JsonNode::asString))
                .containsExactlyInAnyOrder(sams, guests, giver);
        assertThat(api.get("/v1/payment-methods/" + method).text("status")).isEqualTo("active");
    }

    @Test
    void aSharedShopperIdStaysSharedWhenItsOtherEmailIsErased() {
        String kims = pay(by(kim, id));
        String sams = pay(by(sam, id));
        String guests = pay(by(null, id));

        erasing.erase("email", kim);
        erasing.erase("email", sam);

        assertThat(erased(kims, sams, guests)).containsExactly(kims, sams);
    }

    @Test
    void aSharedShopperIdStaysSharedWhenItsOtherEmailsPaymentIsErasedById() {
        String kims = pay(by(kim, id));
        String sams = pay(by(sam, id));
        String method = register(id);

        erasing.erase("payment_id", sams);
        erasing.erase("email", kim);

        assertThat(erased(kims)).containsExactly(kims);
        assertThat(api.get("/v1/payment-methods/" + method).text("status")).isEqualTo("active");
    }

    @Test
    void aCardWhosePaymentNoLongerShowsItsEmailIsTakenOnlyFromThoseWhoUseIt() {
        String saver = pay(by(sam, id).put("save_payment_method", true));
        String method = "pym_" + saver.substring(4);
        outliveRetention(saver);
        String kims = pay(by(kim, id));

        assertThat(erasing.preview("email", kim).text("payment_methods")).isEqualTo("0");
        assertThat(erasing.preview("email", kim).text("left_alone/0")).isEqualTo(saver);

        pay(renewal(method).set("shopper", by(kim, id).get("shopper")));
        erasing.erase("email", kim);
        assertThat(erased(kims)).containsExactly(kims);
        assertThat(api.get("/v1/payment-methods/" + method).text("status")).isEqualTo("deleted");
    }

    @Test
    void aBorrowedCardStaysItsOwners() {
        String saver = pay(by(sam, null).put("save_payment_method", true));
        String method = "pym_" + saver.substring(4);
        String borrowed = pay(renewal(method).set("shopper", by(kim, null).get("shopper")));
        String renewal = pay(renewal(method));

        erasing.erase("email", kim);

        assertThat(erased(saver, borrowed, renewal)).containsExactly(borrowed);
        assertThat(api.pay(renewal(method)).gist()).isEqualTo("201 SUCCEEDED");
    }

    @Test
    void aTokenThatAnotherMethodNeedsIsDetachedOnlyWithThatOne() {
        String saver = pay(by(kim, null).put("save_payment_method", true));
        String kept = "kept_" + token;
        String other = api.post(
                        "/v1/payment-methods",
                        "{\"tokens\": [{\"provider\": \"acme\", \"payment_method\": \"" + kept + "\"}]}")
                .id();

        erasing.erase("payment_id", saver);
        assertThat(acme.calls(kept, "detach")).isEmpty();

        api.send("DELETE", "/v1/payment-methods/" + other, null);
        acme.awaitCalls(kept, "detach", 1);
    }

    @Test
    void aShopperIdThatTwoClientsHaveNeedsItsClient() {
        String here = pay(by(kim, id));
        String asGuest = pay(by(kim, null));
        String there = pay(by(null, id), OTHER_CLIENT);

        assertThat(erasing.ask("shopper_id", id).text("detail")).startsWith("client is required");
        var erasure = erasing.erase("shopper_id", id + " ", "client", "shop", "reason", "Account " + id + " is closed");

        assertThat(erased(here, asGuest, there)).containsExactly(here);
        assertThat(erasure.text("left_alone/0")).isEqualTo(asGuest);
        assertThat(erasure.text("reason")).isEqualTo("Account [erased] is closed");
    }

    @Test
    void aBadRequestErasesNobody() {
        String payment = pay(by(kim, id));
        String body = "{\"email\": \"" + kim + "\", \"reason\": \"x\"}";

        assertThat(List.of(
                        erasing.ask(),
                        erasing.ask("email", " "),
                        erasing.ask("email", "shop.example"),
                        erasing.ask("email", kim, "shopper_id", id),
                        erasing.ask("email", kim, "reason", " "),
                        erasing.ask("email", kim, "client", "shpo"),
                        erasing.ask("payment_id", payment.replace("pay_", "ref_"))))
                .extracting(reply -> reply.status() + " " + reply.text("errors/0/field"))
                .containsExactly(
                        "400 email",
                        "400 email",
                        "400 email",
                        "400 email",
                        "400 reason",
                        "400 client",
                        "400 payment_id");
        assertThat(erasing.ask("payment_id", payment, "client", "neighbour").status())
                .isEqualTo(404);
        assertThat(Stream.of("viewer", "support")
                        .map(role -> api.post("/v1/ops/erasures", body, "Authorization", Api.basic(role))
                                .status()))
                .containsOnly(403);
        assertThat(api.get("/v1/ops/erasures/era_1", "Authorization", Api.basic("viewer"))
                        .status())
                .isEqualTo(404);
        assertThat(erasing.erase("email", sam).text("payments")).isEqualTo("0");
        assertThat(erased(payment)).isEmpty();
    }

    private static void outliveRetention(String payment) {
        Clock later = Clock.offset(service.bean(Clock.class), Duration.ofDays(2));
        JdbcClient jdbc = service.bean(JdbcClient.class);
        var eraser = new PaymentEraser(
                service.bean(OperationErasure.class),
                service.bean(Fingerprints.class),
                new RetentionPeriod(new RetentionPeriod.Settings(Duration.ofDays(1)), jdbc, later),
                service.bean(Tasks.class),
                service.bean(Machine.class),
                service.bean(Gaps.class),
                jdbc,
                service.bean(Clock.class));
        var task = new Task(
                0, null, Task.Kind.PAYMENT, service.stored(payment).id().value(), later.instant());
        eventually(() -> assertThat(service.bean(YieldingTransactions.class).run(() -> eraser.erase(task)))
                .isEqualTo(Task.Outcome.DONE));
    }

    private ObjectNode by(String email, String shopperId) {
        ObjectNode request = payment();
        request.putObject("shopper").put("email", email).put("id", shopperId).removeNulls();
        return request;
    }

    private static ObjectNode renewal(String method) {
        return Api.JSON
                .createObjectNode()
                .put("amount", 5)
                .put("currency", "EUR")
                .put("saved_payment_method", method);
    }

    private String register(String shopperId, String... headers) {
        ObjectNode method = Api.JSON.createObjectNode().put("shopper_id", shopperId);
        method.putArray("tokens").addObject().put("provider", "acme").put("payment_method", Api.token(token));
        return api.post("/v1/payment-methods", method, headers).id();
    }

    private static String pay(ObjectNode request, String... headers) {
        return api.pay(request, headers).id();
    }

    private static List<String> erased(String... payments) {
        return Stream.of(payments)
                .filter(payment -> service.stored(payment).origin().isErased())
                .toList();
    }
}
