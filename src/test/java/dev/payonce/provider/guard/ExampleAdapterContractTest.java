package dev.payonce.provider.guard;

import dev.payonce.provider.contract.AdapterContract;
import dev.payonce.provider.contract.SimulatedProvider;
import dev.payonce.testing.Settings;

/** The contract suite on an adapter that the service knows only as a jar in a folder, and whose provider takes OAuth. */
class ExampleAdapterContractTest extends AdapterContract<SimulatedProvider> {

    ExampleAdapterContractTest() {
        super(ExampleAdapter.fake());
    }

    @Override
    protected Settings settings(Settings basic) {
        return super.settings(basic)
                .with("payonce.adapter-path", ExampleAdapter.jar().getParent());
    }
}
