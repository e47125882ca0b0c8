package dev.payonce.machine;

import static dev.payonce.machine.CallType.COMPLETE;
import static dev.payonce.machine.CallType.LOOKUP;
import static dev.payonce.machine.CallType.PREPARE;
import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.CallType.VOID;
import static dev.payonce.machine.Policy.OnTimeout.REVERT;
import static dev.payonce.machine.Policy.OnTimeout.WAIT;
import static dev.payonce.machine.Scenario.NO_LOOKUP;
import static dev.payonce.machine.Scenario.PREPARES;
import static dev.payonce.machine.Scenario.REJECTED;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.money.Money;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is learned of a payment method, and the actions that a checkout page carries out. */
class SavingTest {

    private static final Card CARD = new Card("visa", "4242", 12, 2031);
    private static final MethodDetails TOKEN =
            new MethodDetails(null, new SavedToken("kept", null, null, null), null, null);
    private static final MethodDetails ALL = new MethodDetails(CARD, TOKEN.saved(), "customer", true);

    @Test
    void whatAWebhookLeavesOutIsLookedUpOnce() {
        var payment = saving(REST)
                .calls(SUBMIT, State.PENDING)
                .on(new Input.Seen(view(State.SUCCEEDED).withMethod(TOKEN)))
                .calls(LOOKUP, view(State.SUCCEEDED).withMethod(ALL))
                .rests();

        assertThat(payment.op.method()).isEqualTo(ALL);
        saving(REST).calls(SUBMIT, view(State.SUCCEEDED).withMethod(TOKEN)).rests();
        saving(REST)
                .calls(SUBMIT, State.PENDING)
                .on(new Input.Seen(view(State.SUCCEEDED).withMethod(ALL)))
                .rests();
        saving(REST).calls(SUBMIT, State.PENDING).calls(LOOKUP, State.SUCCEEDED).rests();
    }

    @Test
    void aMissingTokenIsAskedForUntilTheProviderAnswers() {
        saving(REST)
                .calls(SUBMIT, State.SUCCEEDED)
                .calls(LOOKUP, TIMEOUT)
                .calls(LOOKUP, State.SUCCEEDED)
                .rests();
    }

    @Test
    void theFirstWordOnEachPartStays() {
        var other = new MethodDetails(
                new Card("amex", "0005", 1, 2040), new SavedToken("other", null, null, null), "other", false);

        assertThat(saving(NO_LOOKUP)
                        .calls(SUBMIT, State.SUCCEEDED)
                        .on(new Input.MethodDescribed(ALL))
                        .on(new Input.MethodDescribed(other))
                        .op
                        .method())
                .isEqualTo(ALL);
    }

    @Test
    void aNetworkIdThatComesLaterJoinsItsOwnToken() {
        var payment = saving(NO_LOOKUP).calls(SUBMIT, view(State.SUCCEEDED).withMethod(TOKEN));
        for (String told : List.of("other 1", "kept 2", "kept 3")) {
            var token = new SavedToken(
                    told.substring(0, told.indexOf(' ')), null, null, told.substring(told.indexOf(' ') + 1));
            payment.on(new Input.MethodDescribed(new MethodDetails(null, token, null, null)));
        }

        assertThat(payment.op.method().saved()).isEqualTo(new SavedToken("kept", null, null, "2"));
    }

    @Test
    void noTokenIsKeptUnaskedOrAfterAFailure() {
        assertThat(List.of(
                        charge(NO_LOOKUP, WAIT).calls(SUBMIT, State.SUCCEEDED),
                        saving(NO_LOOKUP).calls(SUBMIT, State.DECLINED),
                        saving(NO_LOOKUP).calls(SUBMIT, State.SUCCEEDED).hears(State.REVERTED)))
                .extracting(
                        payment -> payment.on(new Input.MethodDescribed(ALL)).op.method())
                .containsOnly(new MethodDetails(CARD, null, "customer", true));
    }

    @Test
    void aCustomerIsMadeFirstAlsoWhenAGapHasLostBothAnswers() {
        var customer = ProviderStatus.of(State.NOT_STARTED).withMethod(new MethodDetails(null, null, "cus", null));

        saving(PREPARES)
                .times(2, PREPARE, TIMEOUT)
                .calls(PREPARE, customer)
                .calls(PREPARE, State.NOT_STARTED)
                .starts(SUBMIT);
        saving(PREPARES).times(4, PREPARE, new Outcome.Answered(customer)).hasFailed(Failure.Code.PROVIDER_UNAVAILABLE);
        var restored = saving(PREPARES).restoredAfter(Duration.ofHours(1)).calls(PREPARE, customer);
        assertThat(restored.nextWake()).isEqualTo(restored.now);
        restored.calls(PREPARE, State.NOT_STARTED).starts(LOOKUP);
    }

    @Test
    void aVerificationHasNoMoneyToGiveBack() {
        var succeeded = ProviderStatus.of(State.SUCCEEDED, null, "id_1").asCaptured();

        verifying(PREPARES, REVERT)
                .calls(PREPARE, State.NOT_STARTED)
                .calls(SUBMIT, TIMEOUT)
                .calls(VOID, succeeded)
                .is(Status.SUCCEEDED);
        verifying(NO_LOOKUP, WAIT)
                .calls(SUBMIT, ProviderStatus.of(State.DECLINED))
                .on(new Input.Seen(succeeded))
                .has(Contradiction.SUCCEEDED_AFTER_FAILURE)
                .rests();
    }

    @Test
    void aVoucherIsNotAbandonedButAChallengeAfterItIs() {
        var voucher = view(State.PENDING).withAction(CustomerAction.offline("{}"));
        var challenge = view(State.PENDING).withAction(CustomerAction.inComponent("{}"));

        charge().calls(SUBMIT, voucher)
                .after(Duration.ofDays(3))
                .calls(LOOKUP, voucher)
                .calls(LOOKUP, challenge)
                .is(Status.PENDING)
                .after(Duration.ofMinutes(30))
                .calls(LOOKUP, challenge)
                .starts(VOID);
    }

    @Test
    void aComponentsResultGoesOnlyToAProviderThatTakesIt() {
        var action = CustomerAction.inComponent("{}");
        var result = new Input.CustomerReturned(new Challenge.Reply("", "{}"));

        charge().calls(SUBMIT, view(State.PENDING).withAction(action.takingReply()))
                .on(result)
                .starts(COMPLETE);
        for (Scenario lookedUp : List.of(
                charge().calls(SUBMIT, view(State.PENDING).withAction(action)).on(result),
                charge().calls(SUBMIT, view(State.PENDING).withAction(action.takingReply()))
                        .on(new Input.CustomerReturned(new Challenge.Reply("", null))))) {
            assertThat(lookedUp.wake(lookedUp.now).op.call().type()).isEqualTo(LOOKUP);
        }
    }

    @Test
    void detailsAreNeededUntilTheProviderShowsTheChargeAndAgainAfterAGap() {
        assertThat(List.of(
                        charge().calls(SUBMIT, TIMEOUT), charge(PREPARES, WAIT).reportedBy("acme")))
                .allMatch(payment -> payment.op.mayBeSentAfter(payment.now));
        assertThat(List.of(
                        charge().calls(SUBMIT, State.PENDING),
                        charge().calls(SUBMIT, REJECTED),
                        charge(REST, REVERT).calls(SUBMIT, TIMEOUT),
                        charge().calls(SUBMIT, TIMEOUT).after(Duration.ofMinutes(1))))
                .noneMatch(payment -> payment.op.mayBeSentAfter(payment.now));
    }

    @Test
    void theFirstTokenThatWasDeclinedIsKept() {
        var known = TOKEN.plus(MethodDetails.declined(CARD, "first"));

        assertThat(known.plus(MethodDetails.declined(CARD, "second")).declinedToken())
                .isEqualTo("first");
    }

    @ParameterizedTest
    @CsvSource({
        "Visa, 4242, 1, 0, visa 4242 1 2000",
        "mc, 0005, 12, 99, mc 0005 12 2099",
        "4242424242424242, 4242424242424242, 0, 100, null null null null",
        ", , 13, 2200, null null null null",
        ", , , 2000, null null null 2000"
    })
    void aCardKeepsOnlyWhatIsWellFormed(String brand, String last4, Integer month, Integer year, String kept) {
        var card = new Card(brand, last4, month, year);

        assertThat(card.brand() + " " + card.last4() + " " + card.expMonth() + " " + card.expYear())
                .isEqualTo(kept);
    }

    private static Scenario saving(Capabilities can) {
        return charge(can, WAIT).under(terms -> terms.saving(true));
    }

    private static Scenario verifying(Capabilities can, Policy.OnTimeout onTimeout) {
        return charge(can, onTimeout)
                .under(was -> new Terms(
                        was.kind(), Money.of(0, "EUR"), was.route(), false, was.createdAt(), was.expiresAt()));
    }
}
