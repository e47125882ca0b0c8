package dev.payonce.provider.adyen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.gap.LostOperationCases;
import dev.payonce.provider.contract.Purchase;
import org.junit.jupiter.api.Test;

class AdyenLostOperationsTest extends LostOperationCases {

    private static final FakeAdyen adyen = new FakeAdyen("adyen");

    AdyenLostOperationsTest() {
        super(adyen);
    }

    @Test
    void aLostRefundThatAdyenIsRetryingStaysReserved() {
        Purchase purchase = purchase().paid();
        String refund = purchase.reaches(purchase.followUp("refunds", "{}"), "SUCCEEDED")
                .id();
        forgetInSilence(refund);

        adyen.failRefunds(purchase.token);
        var webhooks = adyen.webhooks(purchase.token, true);
        purchase.deliver(webhooks.get(webhooks.size() - 1));

        assertThat(api.post("/v1/payments/" + purchase.id() + "/refunds", "{}").gist())
                .isEqualTo("409 not_allowed");
    }
}
