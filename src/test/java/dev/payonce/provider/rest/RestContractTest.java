package dev.payonce.provider.rest;

import dev.payonce.provider.contract.AdapterContract;

class RestContractTest extends AdapterContract<RestCounterpart> {

    RestContractTest() {
        super(new RestCounterpart());
    }
}
