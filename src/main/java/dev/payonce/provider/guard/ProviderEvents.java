package dev.payonce.provider.guard;

import dev.payonce.machine.Lane;
import dev.payonce.provider.spi.WebhookException;
import java.util.List;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** Tells the listeners, which are found late because they may need the providers themselves. */
@Component
final class ProviderEvents {

    private static final Logger LOG = LoggerFactory.getLogger(ProviderEvents.class);

    private final SingletonSupplier<List<ProviderListener>> listeners;

    ProviderEvents(ObjectProvider<ProviderListener> beans) {
        this.listeners = SingletonSupplier.of(() -> beans.stream().toList());
    }

    void called(CallReport report, Lane lane) {
        tell(listener -> listener.called(report, lane));
    }

    void probed(String provider, boolean answered) {
        tell(listener -> listener.probed(provider, answered));
    }

    void webhookRefused(String provider, WebhookException why) {
        tell(listener -> listener.webhookRefused(provider, why));
    }

    private void tell(Consumer<ProviderListener> news) {
        try {
            listeners.obtain().forEach(news);
        } catch (RuntimeException e) {
            LOG.error("A listener failed", e); // statistics must never cost a call its result
        }
    }
}
