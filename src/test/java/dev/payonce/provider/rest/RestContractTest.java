package dev.payonce.provider.rest;

import dev.payonce.provider.contract.AdapterContract;

class RestContractTest extends AdapterContract<SimulatedRestProvider> {

    RestContractTest() {
        super(new SimulatedRestProvider());
    }
}
