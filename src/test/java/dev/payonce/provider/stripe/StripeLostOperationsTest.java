package dev.payonce.provider.stripe;

import dev.payonce.gap.LostOperationCases;

class StripeLostOperationsTest extends LostOperationCases {

    StripeLostOperationsTest() {
        super(new FakeStripe("stripe"));
    }
}
