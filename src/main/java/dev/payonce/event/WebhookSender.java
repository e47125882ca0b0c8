package dev.payonce.event;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.payonce.access.Client;
import dev.payonce.background.Background;
import dev.payonce.background.Delays;
import dev.payonce.database.Outages;
import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.http.Transport;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Delivers one client's events, over connections of its own. An endpoint that keeps failing gets one event at a time,
 * with rests between, until one gets through.
 */
final class WebhookSender {

    private static final Logger LOG = LoggerFactory.getLogger(WebhookSender.class);

    private static final int MAX_AT_ONCE = 64;
    private static final int FAILURES_BEFORE_RESTING = 5;
    private static final Duration MAX_DELAY = Duration.ofHours(8);
    private static final Duration MAX_REST = Duration.ofSeconds(30);
    private static final Duration MAX_HOLD = Duration.ofMinutes(1);

    private final String client;
    private final Client.Webhook webhook;
    private final DeliveryQueue queue;
    private final Background background;
    private final Clock clock;
    private final Transport transport;
    private final Delays delays;
    private final Delays rests;
    private final AtomicBoolean out = new AtomicBoolean();
    private final AtomicReference<Instant> restUntil = new AtomicReference<>(Instant.EPOCH);
    private int atOnce = 4;
    private int failures;

    WebhookSender(String client, Client.Webhook webhook, DeliveryQueue queue, Background background, Clock clock) {
        this.client = client;
        this.webhook = webhook;
        this.queue = queue;
        this.background = background;
        this.clock = clock;
        this.transport = new Transport(MAX_AT_ONCE, Duration.ofSeconds(5), clock);
        this.delays = new Delays(webhook.initialDelay(), MAX_DELAY);
        this.rests = new Delays(webhook.initialDelay(), MAX_REST);
    }

    boolean isReady() {
        return !out.get() && !isResting();
    }

    boolean isOut() {
        return out.get();
    }

    /** Delivers in the background until nothing is due, the endpoint needs a rest, or {@code running} says to stop. */
    void setOut(java.util.function.BooleanSupplier running) {
        out.set(true);
        background.run(() -> {
            try {
                boolean more = true;
                while (more && running.getAsBoolean() && !isResting()) {
                    more = deliverSome();
                }
            } catch (RuntimeException e) {
                if (Outages.isOutage(e)) {
                    Outages.report(e);
                } else {
                    LOG.error("Delivering events to {} failed", client, e);
                }
            } finally {
                out.set(false);
            }
        });
    }

    void close() {
        transport.close();
    }

    private boolean deliverSome() {
        List<DeliveryQueue.ClaimedEvent> events =
                queue.claim(client, atOnce, webhook.timeout().plusSeconds(5));
        if (events.isEmpty()) {
            return false;
        }
        boolean full = events.size() == atOnce;
        var sending = events.stream()
                .map(event -> background.supply(() -> send(event)))
                .toList();
        List<DeliveryQueue.DeliveryResult> results =
                sending.stream().map(CompletableFuture::join).toList();
        queue.record(results);
        if (results.stream().anyMatch(result -> result.error() == null)) {
            failures = 0;
            atOnce = full ? Math.min(MAX_AT_ONCE, atOnce * 2) : atOnce;
        } else {
            failures += results.size();
            atOnce = 1;
            if (failures >= FAILURES_BEFORE_RESTING) {
                rest(rests.after(failures - FAILURES_BEFORE_RESTING + 1));
            }
        }
        return full;
    }

    private DeliveryQueue.DeliveryResult send(DeliveryQueue.ClaimedEvent event) {
        long timestamp = clock.instant().getEpochSecond();
        String signatures = webhook.signers().stream()
                .map(signer -> sign(signer, event, timestamp))
                .collect(Collectors.joining(" "));
        var headers = Map.of(
                "Content-Type",
                "application/json",
                "webhook-id",
                event.id(),
                "webhook-timestamp",
                Long.toString(timestamp),
                "webhook-signature",
                signatures);
        Exchange exchange = transport.send(Request.post(webhook.url(), headers, event.body()), webhook.timeout());
        if (exchange instanceof Exchange.Response response && response.isSuccess()) {
            return new DeliveryQueue.DeliveryResult(event, null, null);
        }
        Duration delay = delays.after(event.attempts());
        if (exchange instanceof Exchange.Response response && response.retryAfter() != null) {
            delay = Collections.max(List.of(delay, response.retryAfter()));
            rest(Collections.min(List.of(MAX_HOLD, response.retryAfter())));
        }
        String error = exchange instanceof Exchange.Broken broken
                ? broken.cause() + " while " + broken.stage().activity()
                : exchange.toString();
        LOG.warn(
                "Event not delivered: client={} event={} attempt={} cause=\"{}\"",
                client,
                event.id(),
                event.attempts(),
                error);
        Instant againAt = clock.instant().plus(delay);
        return new DeliveryQueue.DeliveryResult(
                event, error, againAt.isAfter(event.queuedAt().plus(DeliveryQueue.PATIENCE)) ? null : againAt);
    }

    private static String sign(Webhook signer, DeliveryQueue.ClaimedEvent event, long timestamp) {
        try {
            return signer.sign(event.id(), timestamp, event.body());
        } catch (WebhookSigningException e) {
            throw new IllegalStateException(e);
        }
    }

    private void rest(Duration time) {
        Instant until = clock.instant().plus(time);
        restUntil.updateAndGet(current -> until.isAfter(current) ? until : current);
    }

    private boolean isResting() {
        return clock.instant().isBefore(restUntil.get());
    }
}
