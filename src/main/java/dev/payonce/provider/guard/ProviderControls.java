package dev.payonce.provider.guard;

import static java.util.Objects.requireNonNullElse;

import jakarta.annotation.PostConstruct;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.concurrent.locks.ReentrantLock;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Shares pauses and Retry-After holds with the other instances, through the database. */
@Component
public final class ProviderControls {

    private final Providers providers;
    private final ProviderControlRepository controls;
    private final Clock clock;
    /** Keeps a reading made before a pause from undoing it. */
    private final ReentrantLock lock = new ReentrantLock();

    ProviderControls(Providers providers, ProviderControlRepository controls, Clock clock) {
        this.providers = providers;
        this.controls = controls;
        this.clock = clock;
    }

    /** Stops or restarts new charges: here at once, and on the other instances within a second. */
    public void setPaused(Provider provider, boolean paused) {
        controls.setPaused(provider.name(), paused);
        lock.lock();
        try {
            provider.setPaused(paused);
        } finally {
            lock.unlock();
        }
    }

    @PostConstruct
    @Scheduled(fixedDelay = 250)
    void exchange() {
        var shared = new HashMap<String, Instant>();
        lock.lock();
        try {
            for (ProviderControl control : controls.all()) {
                Instant heldUntil = requireNonNullElse(control.heldUntil, Instant.EPOCH);
                shared.put(control.provider, heldUntil);
                providers.find(control.provider).ifPresent(provider -> {
                    provider.setPaused(control.paused);
                    provider.holdUntil(heldUntil);
                });
            }
        } finally {
            lock.unlock();
        }
        for (Provider provider : providers.all()) {
            Instant own = provider.heldUntil();
            if (own.isAfter(clock.instant()) && own.isAfter(shared.getOrDefault(provider.name(), Instant.EPOCH))) {
                controls.hold(provider.name(), own);
            }
        }
    }
}
