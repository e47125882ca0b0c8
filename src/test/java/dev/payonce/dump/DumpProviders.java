package dev.payonce.dump;

import dev.payonce.provider.adyen.FakeAdyen;
import dev.payonce.provider.stripe.FakeStripe;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;

/** The providers that a dump knows, with empty books. */
record DumpProviders(FakeProvider acme, FakeProvider backup, FakeProvider paused, FakeStripe stripe, FakeAdyen adyen)
        implements AutoCloseable {

    DumpProviders() {
        this(
                new FakeProvider("acme"),
                new FakeProvider("backup"),
                new FakeProvider("paused"),
                new FakeStripe("stripe"),
                new FakeAdyen("adyen"));
    }

    /** Nothing is polled for an hour, so what is open stays so. */
    Settings settings(TestDatabase database) {
        String[] slow = {"timeout=10s", "poll.initial-delay=1h", "poll.max-delay=2h"};
        return new Settings(database)
                .provider(acme, slow)
                .provider(backup, slow)
                .provider(paused, slow)
                .quickProvider("stripe", stripe.settings().toArray(String[]::new))
                .quickProvider("adyen", adyen.settings().toArray(String[]::new))
                .with("payonce.providers.stripe.timeout", "10s")
                .with("payonce.providers.adyen.timeout", "10s")
                .with("payonce.providers.stripe.reports.fetch", true)
                .with("payonce.providers.acme.multiple-captures", true)
                .with("payonce.providers.acme.allowed-options", "risk")
                .with("payonce.gaps.repeat-window", "1s")
                .with("payonce.routing.rules[0].name", "backup-first")
                .with("payonce.routing.rules[0].order", "backup,acme");
    }

    @Override
    public void close() {
        acme.close();
        backup.close();
        paused.close();
        stripe.close();
        adyen.close();
    }
}
