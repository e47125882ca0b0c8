package dev.payonce.event;

import static java.util.Objects.requireNonNull;

import dev.payonce.access.Client;
import dev.payonce.access.Clients;
import dev.payonce.background.Background;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.springframework.context.SmartLifecycle;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Sends out each client's courier when it has events due. */
@Component
final class Deliveries implements SmartLifecycle {

    private final Outbox outbox;
    private final Map<String, Courier> couriers = new HashMap<>();
    private volatile boolean running;

    Deliveries(Clients clients, Outbox outbox, Background background, Clock clock) {
        this.outbox = outbox;
        for (Client client : clients.all()) {
            if (client.webhook() != null) {
                couriers.put(client.name(), new Courier(client.name(), client.webhook(), outbox, background, clock));
            }
        }
    }

    @Scheduled(fixedDelay = 100)
    void dispatch() {
        List<String> ready = couriers.entrySet().stream()
                .filter(courier -> courier.getValue().isReady())
                .map(Map.Entry::getKey)
                .toList();
        if (running && !ready.isEmpty()) {
            outbox.clientsWithWork(ready)
                    .forEach(client -> requireNonNull(couriers.get(client)).setOut(this::isRunning));
        }
    }

    @Override
    public void start() {
        running = true;
    }

    /** Waits for the deliveries in flight, so that a restart repeats none. */
    @Override
    public void stop() {
        running = false;
        while (couriers.values().stream().anyMatch(Courier::isOut)) {
            LockSupport.parkNanos(10_000_000);
        }
        couriers.values().forEach(Courier::close);
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** Stops after the engine, whose last results may still make events. */
    @Override
    public int getPhase() {
        return DEFAULT_PHASE - 1;
    }
}
