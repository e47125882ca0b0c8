package dev.payonce.provider.adyen;

import dev.payonce.gap.LostOperationCases;

class AdyenLostOperationsTest extends LostOperationCases {

    AdyenLostOperationsTest() {
        super(new FakeAdyen("adyen"));
    }
}
