package dev.payonce.event;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.payonce.access.Client;
import dev.payonce.event.DeliveryQueue.ClaimedEvent;
import dev.payonce.http.Exchange;
import dev.payonce.http.OutboundProxy;
import dev.payonce.http.Request;
import dev.payonce.http.Transport;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;

/** One client's webhook, with connections of its own. */
final class WebhookEndpoint implements AutoCloseable {

    /** They are opened as needed. The throttle is the real limit, and no lane may wait here for another's. */
    private static final int MAX_CONNECTIONS = 1024;

    private final Client.Webhook settings;
    private final Transport transport;
    private final Clock clock;

    WebhookEndpoint(Client.Webhook settings, OutboundProxy proxy, Clock clock) {
        this.settings = settings;
        this.transport = new Transport(MAX_CONNECTIONS, Duration.ofSeconds(5), clock, proxy);
        this.clock = clock;
    }

    /** Signs the event and sends it once. */
    Exchange post(ClaimedEvent event) {
        long timestamp = clock.instant().getEpochSecond();
        String signatures = settings.signers().stream()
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
        return transport.send(Request.post(settings.url(), headers, event.body()), settings.timeout());
    }

    @Override
    public void close() {
        transport.close();
    }

    private static String sign(Webhook signer, ClaimedEvent event, long timestamp) {
        try {
            return signer.sign(event.id(), timestamp, event.body());
        } catch (WebhookSigningException e) {
            throw new IllegalStateException(e);
        }
    }
}
