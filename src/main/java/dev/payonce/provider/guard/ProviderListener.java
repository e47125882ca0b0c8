package dev.payonce.provider.guard;

import dev.payonce.machine.Lane;
import dev.payonce.provider.spi.WebhookException;

/** A bean that is told of the traffic with providers. It runs on the calling thread, so it must be quick. */
public interface ProviderListener {

    void called(CallReport report, Lane lane);

    default void probed(String provider, boolean answered) {}

    void webhookRefused(String provider, WebhookException why);
}
