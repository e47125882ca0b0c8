package dev.payonce.console;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.AttentionReason;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

/** What a payment's page says while money is wrong or in doubt, and around its repairs. */
class PaymentPageTest extends SharedService {

    private static final Pattern HEADLINE =
            Pattern.compile("notice summary (\\w+)\">\\s*<div class=\"grow\">\\s*<p class=\"strong\">([^<]*)");

    private final Visitor admin = Visitor.signedIn(api, "admin");

    @Test
    void aCancelledHoldDoesNotReadLikeALiveOne() {
        ObjectNode request = payment().put("capture", "manual");
        request.putObject("shopper").put("name", "Kim <b>").put("email", "kim@shop.example");
        String id = api.pay(request).id();
        assertThat(headline(id)).isEqualTo("good €19.99 is held, and nothing has been captured.");

        api.post("/v1/payments/" + id + "/cancellations", "{}").id();

        assertThat(headline(id)).isEqualTo("plain It was cancelled, and the customer paid nothing.");
        assertThat(page(id)).contains("Kim &lt;b&gt; · kim@shop.example", "Final on ", ">Cancellation of €19.99</a>");
    }

    @Test
    void aRevertThatTheProviderHasTakenUpIsNotOfferedAgain() {
        FakeProvider provider = provider("reverting")
                .on(token, "charge", FakeProvider.FAILS_AFTER_EXECUTING)
                .on(token, "revert", FakeProvider.status(500));
        String id = api.start(Api.payment("reverting", token));
        eventually(() -> assertThat(headline(id)).startsWith("bad The revert did not get through"));

        provider.on(token, "revert", call -> call.reply(200, call.execute().put("status", "reverting")));
        admin.submit(action(id, "revert"), "reason", "It is back");

        eventually(() -> assertThat(page(id)).contains("The provider is reverting it already."));
        assertThat(headline(id)).isEqualTo("doubt It is being reverted.");
        assertThat(page(id)).doesNotContain(action(id, "revert"));
        provider.entry(token, "charge").put("status", "reverted");
        api.reaches(id, "FAILED");
    }

    @Test
    void aFailedPaymentThatKeepsTheMoneySaysSoBeforeAndAfterItIsAcknowledged() {
        String declined = Api.token("decline");
        String id = api.pay(Api.payment("acme", declined)).id();
        acme.on(declined, "revert", FakeProvider.status(500));
        acme.notify(api, acme.entry(declined, "charge").put("status", "succeeded"));

        eventually(() -> assertThat(page(id)).contains("Its reverts have failed"));
        String acknowledge = action(id, "acknowledge") + "?attention=CONTRADICTION";
        assertThat(admin.page(acknowledge)).contains("id=\"warning\"", "the customer has not got the money back");
        admin.submit(acknowledge, "reason", "Seen");
        assertThat(headline(id)).isEqualTo("bad It failed, but the customer was charged €19.99.");

        acme.heal(declined);
        admin.submit(action(id, "revert"), "reason", "It is back");
        eventually(() -> assertThat(headline(id)).isEqualTo("plain The provider declined it."));
        assertThat(acme.standing(declined)).isZero();
    }

    @Test
    void anAcknowledgedMismatchStaysOffTheQueueAndOnThePage() {
        String id = api.pay(payment()).id();
        ObjectNode charge = acme.entry(token, "charge").put("amount", 1900);
        check(id);
        assertThat(headline(id)).isEqualTo("bad The provider reports €19.00, not €19.99.");

        admin.submit(action(id, "acknowledge") + "?attention=MISMATCH", "reason", "A discount");
        check(id);

        assertThat(service.stored(id).state().attention()).isNull();
        assertThat(headline(id)).isEqualTo("doubt The provider reports €19.00, not €19.99.");
        assertThat(page(id)).doesNotContain("The customer paid", "<dt>Captured");
        charge.put("amount", 1800);
        check(id);
        assertThat(service.stored(id).state().attention()).isEqualTo(AttentionReason.MISMATCH);
    }

    @Test
    void aRefundInDoubtIsInTheHeadlineAndOnceResolvedIsCreditedToTheOperator() {
        provider("impatient")
                .on(token, "refunds", FakeProvider.FAILS_AFTER_EXECUTING)
                .on(token, "lookup", FakeProvider.status(500));
        String id = api.pay(Api.payment("impatient", token)).id();
        String refund = api.post("/v1/payments/" + id + "/refunds", "{\"amount\": 500}", "Prefer", "respond-async")
                .id();
        api.reaches(id + "/refunds/" + refund, "UNKNOWN");
        assertThat(headline(id)).isEqualTo("doubt The customer paid €19.99. €5.00 may have been refunded.");

        eventually(() -> assertThat(admin.submit(action(refund, "resolve"), "reason", "Checked", "status", "SUCCEEDED")
                        .status())
                .isEqualTo(302));

        assertThat(page(id))
                .contains("Operator admin resolved it by hand as SUCCEEDED.", "The provider has not confirmed it.")
                .doesNotContain("The provider carried it out");
    }

    /** Has the provider asked, and waits until its answer is stored. */
    private void check(String id) {
        admin.submit(action(id, "reconcile"), "reason", "Checking");
        eventually(() ->
                assertThat(service.stored(id).state().watch().suspectedAt()).isNull());
    }

    private static String action(String id, String action) {
        return "/console/actions/operations/" + id + "/" + action;
    }

    private String page(String id) {
        return admin.page("/console/payments/" + id);
    }

    /** Its colour, and then its words. */
    private String headline(String id) {
        Matcher found = HEADLINE.matcher(page(id));
        assertThat(found.find()).isTrue();
        return found.group(1) + " " + found.group(2);
    }
}
