package dev.payonce.provider.stripe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.gap.LostOperationCases;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import org.junit.jupiter.api.Test;

class StripeLostOperationsTest extends LostOperationCases {

    StripeLostOperationsTest() {
        super(new FakeStripe("stripe"));
    }

    @Test
    void aLostPartIsCountedAndNotTakenForAnotherOfTheSameAmount() {
        String part = "{\"amount\": 500, \"final\": false}";
        Purchase purchase = purchase();
        purchase.request.put("capture", "multiple");
        forgetInSilence(purchase.paid()
                .reaches(purchase.followUp("captures", part), "SUCCEEDED")
                .id());
        purchase.reaches(purchase.followUp("captures", part), "SUCCEEDED");

        purchase.deliverWebhooks();

        assertThat(purchase.books()).isEqualTo(new Books(999, 1000, 0));
        assertThat(purchase.read().text("amount_captured")).isEqualTo("1000");
        assertThat(purchase.read().text("amount_capturable")).isEqualTo("999");
    }
}
