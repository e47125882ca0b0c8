package dev.payonce.machine;

import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.charge;
import static dev.payonce.machine.Scenario.refund;
import static dev.payonce.machine.Scenario.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.ProviderStatus.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a decline means. */
class DeclineTest {

    @ParameterizedTest
    @CsvSource({
        "51, , INSUFFICIENT_FUNDS, LATER",
        "05, , ISSUER_REFUSED, LATER",
        "Z?, , ISSUER_REFUSED, LATER",
        ", , ISSUER_REFUSED, LATER",
        "91, , TECHNICAL, NOW",
        "' 1a ', , AUTHENTICATION, WITH_CUSTOMER",
        "N7, , CARD_DETAILS, WITH_CUSTOMER",
        "R1, , CARD_CLOSED, NEVER",
        "4, , FRAUD, NEVER",
        "card_closed, , CARD_CLOSED, NEVER",
        "91, 24, TECHNICAL, LATER",
        "51, 1, INSUFFICIENT_FUNDS, WITH_CUSTOMER",
        "05, 21, ISSUER_REFUSED, NEVER",
        "43, 02, FRAUD, NEVER",
        "91, 40, TECHNICAL, NOW"
    })
    void aCodeGivesTheCategoryAndAdviceCanOnlyMakeTheRetryStricter(
            String code, String advice, Decline.Category category, Decline.Retry retry) {
        assertThat(view(State.DECLINED).withCode(code).meaning().advisedBy(advice))
                .extracting(Decline::category, Decline::retry)
                .containsExactly(category, retry);
    }

    @Test
    void anAdaptersOwnReadingCountsAndOnlyAChargeHasOne() {
        var fraud = Decline.of(Decline.Category.FRAUD);
        var declined = view(State.DECLINED).withCode("51").withDecline(fraud);

        assertThat(charge().calls(SUBMIT, declined).op.failure())
                .isEqualTo(new Failure(Failure.Code.DECLINED, "51", fraud));
        assertThat(refund(REST).calls(SUBMIT, declined).op.failure().decline()).isNull();
    }
}
