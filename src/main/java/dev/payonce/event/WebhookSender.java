package dev.payonce.event;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.payonce.access.Client;
import dev.payonce.background.Background;
import dev.payonce.background.Delays;
import dev.payonce.database.Outages;
import dev.payonce.event.DeliveryQueue.Claim;
import dev.payonce.event.DeliveryQueue.ClaimedEvent;
import dev.payonce.event.DeliveryQueue.DeliveryResult;
import dev.payonce.event.DeliveryThrottle.Verdict;
import dev.payonce.http.Exchange;
import dev.payonce.http.OutboundProxy;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Delivers one client's events, in rounds. A round is one commit: it stores the results that have come in, and claims
 * what the throttle allows. No round waits for a slow delivery, whose result goes with a later one.
 */
final class WebhookSender {

    private static final Logger LOG = LoggerFactory.getLogger(WebhookSender.class);

    private static final Duration MAX_RETRY_DELAY = Duration.ofHours(8);
    private static final Duration LEASE_MARGIN = Duration.ofSeconds(5);
    private static final long HALF_ROUND_WAIT_MILLIS = 250;
    private static final long STRAGGLER_WAIT_MILLIS = 20;

    private final String client;
    private final DeliveryQueue queue;
    private final Background background;
    private final Clock clock;
    private final WebhookEndpoint endpoint;
    private final DeliveryThrottle throttle;
    private final Delays retryDelays;
    private final Duration lease;
    /** Held by the one thread that runs rounds. */
    private final Semaphore turn = new Semaphore(1);

    private final AtomicInteger inFlight = new AtomicInteger();
    private final ConcurrentHashMap<Long, DeliveryResult> unrecorded = new ConcurrentHashMap<>();
    private volatile List<DeliveryLane> due = List.of();
    private volatile boolean stopping;

    WebhookSender(
            String client,
            Client.Webhook webhook,
            DeliveryQueue queue,
            OutboundProxy proxy,
            Background background,
            Clock clock) {
        this.client = client;
        this.queue = queue;
        this.background = background;
        this.clock = clock;
        this.endpoint = new WebhookEndpoint(webhook, proxy, clock);
        this.throttle = new DeliveryThrottle(webhook.initialDelay());
        this.retryDelays = new Delays(webhook.initialDelay(), MAX_RETRY_DELAY);
        this.lease = webhook.timeout().plus(LEASE_MARGIN);
    }

    /** Runs rounds in the background. If they are already running, the next one takes up these lanes. */
    void deliver(List<DeliveryLane> dueLanes) {
        due = dueLanes;
        if ((!dueLanes.isEmpty() || !unrecorded.isEmpty()) && turn.tryAcquire()) {
            background.run(() -> {
                try {
                    runRounds();
                } finally {
                    turn.release();
                }
            });
        }
    }

    void stopClaiming() {
        stopping = true;
    }

    /** After {@link #stopClaiming}: waits for the deliveries in flight, and stores their results. */
    void finish() {
        turn.acquireUninterruptibly();
        try (endpoint) {
            while (inFlight.get() > 0) {
                runRounds();
                LockSupport.parkNanos(50_000_000);
            }
            runRounds();
        } finally {
            turn.release();
        }
    }

    private void runRounds() {
        try {
            boolean backlog = true;
            while (backlog) {
                backlog = runRound();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            if (Outages.isOutage(e)) {
                Outages.report(e);
            } else {
                LOG.error("Delivering events to {} failed", client, e);
            }
        }
    }

    /** Whether a lane may hold more. If none does, events gather until the dispatcher's next call and share a commit. */
    private boolean runRound() throws InterruptedException {
        List<DeliveryResult> results = List.copyOf(unrecorded.values());
        List<Claim> claims = stopping ? List.of() : throttle.claims(due, clock.instant());
        if (results.isEmpty() && claims.isEmpty()) {
            return false;
        }
        DeliveryQueue.Round round = queue.recordAndClaim(client, results, claims, lease);
        forget(results, round.recorded());
        boolean backlog = false;
        for (Claim claim : claims) {
            int count = (int) round.claimed().stream()
                    .filter(event -> event.lane().equals(claim.lane()))
                    .count();
            throttle.started(claim, count, clock.instant());
            backlog |= count == claim.most();
        }
        var ended = new Semaphore(0);
        round.claimed().forEach(event -> startAttempt(event, ended));
        if (backlog) {
            awaitMost(ended, round.claimed().size());
        }
        return backlog;
    }

    /** Waits, briefly, until the next round is worth its commit. */
    private static void awaitMost(Semaphore ended, int started) throws InterruptedException {
        int half = (started + 1) / 2;
        if (ended.tryAcquire(half, HALF_ROUND_WAIT_MILLIS, MILLISECONDS)) {
            ended.tryAcquire(started - half, STRAGGLER_WAIT_MILLIS, MILLISECONDS);
        }
    }

    /** A result whose row was locked is offered again, until its lease ends and the event is due anyway. */
    private void forget(List<DeliveryResult> results, Set<Long> recorded) {
        Instant now = clock.instant();
        for (DeliveryResult result : results) {
            ClaimedEvent event = result.event();
            if (recorded.contains(event.seq()) || now.isAfter(event.leaseEnd())) {
                unrecorded.remove(event.seq(), result);
            }
        }
    }

    private void startAttempt(ClaimedEvent event, Semaphore ended) {
        inFlight.incrementAndGet();
        background.run(() -> {
            Verdict verdict = Verdict.FAILED;
            Duration retryAfter = null;
            try {
                Exchange exchange = endpoint.post(event);
                if (exchange instanceof Exchange.Response response) {
                    verdict = verdictOn(response);
                    retryAfter = response.retryAfter();
                }
                unrecorded.put(
                        event.seq(),
                        verdict == Verdict.ACCEPTED
                                ? new DeliveryResult(event, null, null)
                                : failure(event, exchange, retryAfter));
            } catch (RuntimeException e) {
                LOG.error("Sending the event {} to {} failed", event.id(), client, e);
            } finally {
                throttle.ended(event.lane(), verdict, retryAfter, clock.instant());
                inFlight.decrementAndGet();
                ended.release();
            }
        });
    }

    private static Verdict verdictOn(Exchange.Response response) {
        int status = response.status();
        if (response.isSuccess()) {
            return Verdict.ACCEPTED;
        }
        return status / 100 == 4 && status != 408 && status != 429 ? Verdict.REFUSED : Verdict.FAILED;
    }

    private DeliveryResult failure(ClaimedEvent event, Exchange exchange, @Nullable Duration retryAfter) {
        String error = exchange instanceof Exchange.Broken broken
                ? broken.cause() + " while " + broken.stage().activity()
                : exchange.toString();
        LOG.warn(
                "Event not delivered: client={} event={} attempt={} cause=\"{}\"",
                client,
                event.id(),
                event.attempts(),
                error);
        Duration delay = retryDelays.after(event.attempts());
        Instant retryAt =
                clock.instant().plus(retryAfter == null ? delay : Collections.max(List.of(delay, retryAfter)));
        boolean tooLate = retryAt.isAfter(event.queuedAt().plus(DeliveryQueue.GIVE_UP_AFTER));
        return new DeliveryResult(event, error, tooLate ? null : retryAt);
    }
}
