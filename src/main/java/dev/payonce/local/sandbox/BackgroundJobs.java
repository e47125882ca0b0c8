package dev.payonce.local.sandbox;

import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.http.Transport;
import dev.payonce.settings.Secrets;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.annotation.Profile;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Makes the changes that scenarios have planned, and sends each webhook until Payonce acknowledges it. */
@Component
@Profile("local")
final class BackgroundJobs {

    private static final Logger LOG = LoggerFactory.getLogger(BackgroundJobs.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(3);

    // A thread of its own, because it waits on Payonce and must not hold up Payonce's scheduled work.
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final Transport transport = new Transport(1, TIMEOUT, Clock.systemUTC());
    private final Scenarios scenarios;
    private final Books books;
    private final Accounts accounts;
    private final String url;

    BackgroundJobs(Scenarios scenarios, Books books, Accounts accounts, @Value("${payonce.local.url}") String url) {
        this.scenarios = scenarios;
        this.books = books;
        this.accounts = accounts;
        this.url = url;
    }

    @EventListener(ApplicationReadyEvent.class)
    @SuppressWarnings("FutureReturnValueIgnored") // work() reports its own failures
    void open() {
        thread.scheduleWithFixedDelay(this::work, 0, 200, TimeUnit.MILLISECONDS);
    }

    @EventListener(ContextClosedEvent.class)
    void close() throws InterruptedException {
        thread.shutdown();
        thread.awaitTermination(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
        transport.close();
    }

    private void work() {
        try {
            books.dueToChange().forEach(scenarios::change);
            for (Books.PendingWebhook webhook : books.takeWebhooks()) {
                if (deliver(webhook)) {
                    books.acknowledge(webhook);
                }
            }
        } catch (RuntimeException | WebhookSigningException e) {
            LOG.warn("The sandbox's background work failed, and will be tried again: {}", e.toString());
        }
    }

    private boolean deliver(Books.PendingWebhook webhook) throws WebhookSigningException {
        Entry entry = books.find(webhook.reference()).orElseThrow();
        List<String> secrets = accounts.settings(entry.account()).webhookSecrets();
        if (secrets.isEmpty()) {
            return true; // an account with no secret takes no webhooks
        }
        String body = entry.webhook(url).toString();
        long now = Instant.now().getEpochSecond();
        String signature = Secrets.signer("webhook-secrets", secrets.get(0)).sign(webhook.id(), now, body);
        var headers = Map.of(
                "Content-Type",
                "application/json",
                "webhook-id",
                webhook.id(),
                "webhook-timestamp",
                Long.toString(now),
                "webhook-signature",
                signature);
        Request request = Request.post(URI.create(url + "/v1/webhooks/" + entry.account()), headers, body);
        return transport.send(request, TIMEOUT) instanceof Exchange.Response response && response.isSuccess();
    }
}
