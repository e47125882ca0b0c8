package dev.payonce.event;

import dev.payonce.access.Client;
import dev.payonce.access.Clients;
import dev.payonce.background.Background;
import dev.payonce.http.OutboundProxy;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.context.SmartLifecycle;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Tells each client's sender which of its lanes have events due. */
@Component
final class WebhookDispatcher implements SmartLifecycle {

    private final DeliveryQueue queue;
    private final Map<String, WebhookSender> senders = new HashMap<>();
    private volatile boolean running;

    WebhookDispatcher(Clients clients, DeliveryQueue queue, OutboundProxy proxy, Background background, Clock clock) {
        this.queue = queue;
        for (Client client : clients.all()) {
            if (client.webhook() != null) {
                senders.put(
                        client.name(),
                        new WebhookSender(client.name(), client.webhook(), queue, proxy, background, clock));
            }
        }
    }

    @Scheduled(fixedDelay = 100)
    void dispatch() {
        if (running && !senders.isEmpty()) {
            Map<String, List<DeliveryLane>> due = queue.dueLanes(senders.keySet());
            senders.forEach((client, sender) -> sender.deliver(due.getOrDefault(client, List.of())));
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
        senders.values().forEach(WebhookSender::stopClaiming);
        senders.values().forEach(WebhookSender::finish);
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
