package dev.payonce.testing;

import dev.payonce.provider.contract.FakeServer.Route;
import dev.payonce.provider.contract.Fault;
import dev.payonce.provider.contract.SimulatedProvider;
import java.util.List;
import java.util.function.Function;

/** A fake that can serve a long run: it keeps its books, but neither the requests nor the webhooks that it has sent. */
public interface BusyProvider extends SimulatedProvider {

    /** From now on this picks each request's fault, and requests are not recorded. */
    void onEvery(Function<Route, Fault> faults);

    /** This token's webhooks that were not taken before, and perhaps some that were. */
    List<Webhook> takeWebhooks(String token);

    /** Forgets this token's webhooks without the work of signing them. */
    void dropWebhooks(String token);

    /** All that the books hold for this token, for a person to read. */
    List<String> entries(String token);
}
