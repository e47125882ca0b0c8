package com.example.acme;

import dev.payonce.provider.contract.AdapterContract;

class AcmeContractTest extends AdapterContract<FakeAcme> {

    AcmeContractTest() {
        super(new FakeAcme());
    }
}
