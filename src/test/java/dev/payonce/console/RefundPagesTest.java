package dev.payonce.console;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.api.FollowUpOrder;
import dev.payonce.api.OperatorFollowUps;
import dev.payonce.api.PaymentStamp;
import dev.payonce.audit.AuditContext;
import dev.payonce.machine.Kind;
import dev.payonce.operation.Operation;
import dev.payonce.testing.Api;
import dev.payonce.testing.Api.Reply;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import java.sql.Connection;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Refunds, captures and cancellations from a payment's page, judged by the provider's books. */
class RefundPagesTest extends SharedService {

    private static final Pattern BUTTON = Pattern.compile("href=\"(/console/payments/pay_\\w+/(\\w+)\\?seen=[^\"]+)\"");

    private final Visitor support = Visitor.signedIn(api, "support");

    @Test
    void aPartIsRefundedAsTypedAndThenAnotherFromAFreshPage() {
        String id = api.pay(payment()).id();
        String form = button(id, "refund");
        assertThat(support.page(form)).contains("value=\"19.99\"");
        assertThat(support.page(form + "&amount=20")).contains("Amount can be at most €19.99.");
        assertThat(support.page(form + "&amount=1.999")).contains("thousands or decimals", "value=\"1.999\"");

        String five = form + "&amount=" + Visitor.encode("€ 5,00");
        assertThat(support.page(five)).contains(">Refund €5.00</button>", "The other €14.99 can still be refunded.");
        assertThat(support.submit(five, "reason", " ").status()).isEqualTo(400);
        assertThat(support.submit(five, "reason", "<i>broken").status()).isEqualTo(302);
        assertThat(page(id))
                .contains("Asked for by operator support", "&lt;i&gt;broken")
                .doesNotContain("<i>");

        Reply again = support.submit(five, "reason", "<i>broken");
        assertThat(again.status()).isEqualTo(409);
        assertThat(again.body()).contains("Nothing more was done", "Refund of €5.00 by an operator");
        assertThat(moved("refunds")).containsExactly(500L);

        support.submit(button(id, "refund") + "&amount=5", "reason", "The second was broken too");
        eventually(() -> assertThat(moved("refunds")).containsExactly(500L, 500L));
    }

    @Test
    void ofManyTabsWithDifferentAmountsOnePays() {
        String id = api.pay(payment()).id();
        String form = button(id, "refund");
        List<Visitor> tabs = List.of(
                support,
                Visitor.signedIn(api, "support"),
                Visitor.signedIn(api, "admin"),
                Visitor.signedIn(api, "admin"));

        List<Reply> replies =
                Together.race(4, n -> tabs.get(n).submit(form + "&amount=" + (1 + n / 2), "reason", "Late"));

        assertThat(replies).extracting(Reply::status).containsExactlyInAnyOrder(302, 409, 409, 409);
        assertThat(replies)
                .filteredOn(reply -> reply.status() == 409)
                .allSatisfy(reply -> assertThat(reply.body()).contains("by an operator"));
        eventually(() -> assertThat(moved("refunds")).hasSize(1));
        assertThat(api.get("/v1/payments/" + id + "/refunds").each("id")).hasSize(1);
    }

    @Test
    void aFormThatIsOlderThanTheClientsRefundSaysSo() {
        String id = api.pay(payment()).id();
        String form = button(id, "refund") + "&amount=3";
        api.post("/v1/payments/" + id + "/refunds", "{\"amount\": 700}").id();

        assertThat(support.submit(form, "reason", "Late").body())
                .contains("Refund of €7.00 by the client", "at most €12.99");

        assertThat(moved("refunds")).containsExactly(700L);
    }

    @Test
    void theDatabaseRefusesAFormThatLosesItsRaceAfterEveryCheck() throws Exception {
        String id = api.pay(payment()).id();
        Operation payment = service.stored(id);
        PaymentStamp seen = PaymentStamp.of(payment, List.of());
        var order = new FollowUpOrder(Kind.REFUND, 300L, false, null, null);

        // The share of the totals that another instance's refund takes, as yet uncommitted.
        try (Connection other = database.dataSource().getConnection()) {
            other.setAutoCommit(false);
            other.createStatement()
                    .execute("update operation set version = version + 1, refund_reserved = 700 where id = '"
                            + payment.id().value() + "'");
            var form = Together.start(() -> service.bean(OperatorFollowUps.class)
                    .submitIfUnchanged(payment, order, seen, new AuditContext("support", "Late")));
            Thread.sleep(200);
            other.commit();

            assertThatThrownBy(form::join).hasMessageContaining("has changed since");
        }
        assertThat(moved("refunds")).isEmpty();
    }

    @Test
    void buttonsAreShownOnlyWhereTheyWorkAndToThoseWhoMayUseThem() {
        String id = api.pay(payment().put("capture", "multiple")).id();
        assertThat(buttons(page(id))).containsExactly("capture", "cancel");
        Visitor viewer = Visitor.signedIn(api, "viewer");
        assertThat(buttons(viewer.page("/console/payments/" + id))).isEmpty();
        assertThat(viewer.submit(button(id, "cancel"), "reason", "Mine").status())
                .isEqualTo(403);
        assertThat(page(id)).doesNotContain("/console/actions");

        String part = button(id, "capture") + "&amount=5";
        assertThat(support.page(part)).contains("The other €14.99 is released");
        support.submit(part + "&leaves_rest=true", "reason", "Shipped one");
        eventually(() -> assertThat(buttons(page(id))).containsExactly("refund", "capture", "cancel"));

        assertThat(support.page(button(id, "cancel"))).contains(">Release €14.99</button>");
        support.submit(button(id, "cancel"), "reason", "Out of stock");
        support.submit(button(id, "refund") + "&amount=5", "reason", "Returned");
        eventually(() -> assertThat(moved("refunds")).containsExactly(500L));
        assertThat(moved("captures")).containsExactly(500L);
        assertThat(acme.entries(token, "cancellations")).hasSize(1);
        assertThat(buttons(page(id))).isEmpty();
        assertThat(support.page("/console/payments/" + id + "/refund"))
                .contains("Nothing is left to refund.")
                .doesNotContain("Continue");
    }

    @Test
    void anOutcomeInDoubtIsSaidToBeSo() {
        String id = api.pay(payment().put("capture", "manual")).id();
        acme.on(token, "captures", FakeProvider.FAILS_AFTER_EXECUTING).on(token, "lookup", FakeProvider.status(500));

        support.submit(button(id, "capture") + "&amount=19.99", "reason", "Shipped");

        assertThat(page(id)).contains("Do not make it again.").doesNotContain("notice good");
        eventually(() -> assertThat(page(id))
                .contains("€19.99 may have been captured.", "and €19.99 open")
                .doesNotContain("nothing has been captured", "summary good"));
        assertThat(buttons(page(id))).isEmpty();
        assertThat(moved("captures")).containsExactly(1999L);
        acme.heal(token);
    }

    @Test
    void aChallengeCanBeCancelledButNotReverted() {
        String pending = Api.token("pending");
        acme.on(
                pending,
                "charge",
                call -> call.reply(200, call.execute().put("redirect_url", "https://bank.example/")));
        String id = api.pay(Api.payment("acme", pending).put("amount", 19990).put("currency", "KWD"))
                .id();

        assertThat(Visitor.signedIn(api, "admin").page("/console/payments/" + id))
                .contains("KWD\u00a019.990", "Ask the provider")
                .doesNotContain("Revert", ">KWD<");
        support.submit(button(id, "cancel"), "reason", "Wrong card");

        api.reaches(id, "FAILED");
        assertThat(acme.standing(pending)).isZero();
    }

    private String page(String id) {
        return support.page("/console/payments/" + id);
    }

    private static List<String> buttons(String page) {
        return BUTTON.matcher(page).results().map(found -> found.group(2)).toList();
    }

    private String button(String id, String action) {
        return BUTTON.matcher(page(id))
                .results()
                .filter(found -> found.group(2).equals(action))
                .findAny()
                .orElseThrow()
                .group(1);
    }

    private List<Long> moved(String kind) {
        return acme.entries(token, kind).stream()
                .map(entry -> entry.path("amount").asLong())
                .toList();
    }
}
