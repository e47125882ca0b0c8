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

/** Sends out each client's sender when it has events due. */
@Component
final class Deliveries implements SmartLifecycle {

    private final DeliveryQueue queue;
    private final Map<String, WebhookSender> senders = new HashMap<>();
    private volatile boolean running;

    Deliveries(Clients clients, DeliveryQueue queue, Background background, Clock clock) {
        this.queue = queue;
        for (Client client : clients.all()) {
            if (client.webhook() != null) {
                senders.put(
                        client.name(), new WebhookSender(client.name(), client.webhook(), queue, background, clock));
            }
        }
    }

    @Scheduled(fixedDelay = 100)
    void dispatch() {
        List<String> ready = senders.entrySet().stream()
                .filter(sender -> sender.getValue().isReady())
                .map(Map.Entry::getKey)
                .toList();
        if (running && !ready.isEmpty()) {
            queue.clientsWithWork(ready)
                    .forEach(client -> requireNonNull(senders.get(client)).setOut(this::isRunning));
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
        while (senders.values().stream().anyMatch(WebhookSender::isOut)) {
            LockSupport.parkNanos(10_000_000);
        }
        senders.values().forEach(WebhookSender::close);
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
