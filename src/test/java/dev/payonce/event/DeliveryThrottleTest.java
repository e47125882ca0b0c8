package dev.payonce.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.event.DeliveryQueue.Claim;
import dev.payonce.event.DeliveryThrottle.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The throttle at its default delay, on a made-up clock, with lanes that never run out of events. */
class DeliveryThrottleTest {

    private static final DeliveryLane NEW = new DeliveryLane("payment.succeeded", false);
    private static final DeliveryLane RETRIES = new DeliveryLane("payment.succeeded", true);
    private static final DeliveryLane OTHER = new DeliveryLane("payment.failed", false);

    private final DeliveryThrottle throttle = new DeliveryThrottle(Duration.ofSeconds(5));
    private Instant now = Instant.parse("2030-01-01T00:00:00Z");

    @Test
    void anEndpointThatGoesDownGetsAHundredFromEachLaneAndThenAFewAMinute() {
        run(10, Verdict.ACCEPTED, NEW, RETRIES);

        assertThat(run(1, Verdict.FAILED, NEW, RETRIES)).isEqualTo(200);
        assertThat(run(3600, Verdict.FAILED, NEW, RETRIES)).isBetween(360, 600);
    }

    @Test
    void withOnlyRetriesItGetsAboutThreeAMinute() {
        assertThat(run(3600, Verdict.FAILED, RETRIES)).isBetween(120, 240);
    }

    @Test
    void anEndpointThatRefusesEverythingIsNotSentItAllAgain() {
        assertThat(run(3600, Verdict.REFUSED, RETRIES)).isBetween(120, 240);
    }

    @Test
    void howeverLongItWasDownANewEventIsTriedWithinTenSecondsAndItsSuccessOpensEveryLane() {
        run(3600, Verdict.FAILED, NEW, RETRIES, OTHER);
        now = now.plusSeconds(10);

        Claim probe = throttle.claims(List.of(NEW, RETRIES), now).get(0);
        assertThat(probe).isEqualTo(new Claim(NEW, 1, true));
        throttle.started(probe, 1, now);
        throttle.ended(NEW, Verdict.ACCEPTED, null, now);

        assertThat(throttle.claims(List.of(NEW, RETRIES, OTHER), now))
                .hasSize(3)
                .allMatch(claim -> claim.most() == 20 && !claim.newestFirst());
    }

    @Test
    void anEndpointThatTakesOneEventInTenIsNeverSlowedToProbes() {
        run(1, Verdict.ACCEPTED, NEW);
        int sent = 0;
        while (sent < 10_000) {
            Claim claim = throttle.claims(List.of(NEW), now).get(0);
            assertThat(claim.newestFirst()).isFalse();
            throttle.started(claim, claim.most(), now);
            for (int i = 0; i < claim.most(); i++) {
                throttle.ended(NEW, ++sent % 10 == 0 ? Verdict.ACCEPTED : Verdict.FAILED, null, now);
            }
        }
    }

    @Test
    void retryAfterHoldsItsTypeForAtMostAMinuteWhateverElseSucceeds() {
        throttle.started(new Claim(NEW, 1, false), 1, now);
        throttle.ended(NEW, Verdict.FAILED, Duration.ofHours(1), now);
        run(59, Verdict.ACCEPTED, OTHER);

        assertThat(throttle.claims(List.of(NEW, RETRIES), now)).isEmpty();
        assertThat(throttle.claims(List.of(NEW, RETRIES), now.plusSeconds(1))).hasSize(2);
    }

    @Test
    void retryAfterOnARetryDoesNotHoldNewEvents() {
        throttle.started(new Claim(RETRIES, 1, true), 1, now);
        throttle.ended(RETRIES, Verdict.FAILED, Duration.ofHours(1), now);

        assertThat(throttle.claims(List.of(NEW, RETRIES), now))
                .extracting(Claim::lane)
                .containsExactly(NEW);
    }

    /** Ten rounds a second. Returns how many events were sent. */
    private int run(int seconds, Verdict verdict, DeliveryLane... due) {
        int total = 0;
        for (int round = 0; round < seconds * 10; round++) {
            var sent = new ArrayList<DeliveryLane>();
            for (Claim claim : throttle.claims(List.of(due), now)) {
                throttle.started(claim, claim.most(), now);
                for (int i = 0; i < claim.most(); i++) {
                    sent.add(claim.lane());
                }
            }
            assertThat(sent).hasSizeLessThanOrEqualTo(DeliveryThrottle.MAX_IN_FLIGHT);
            sent.forEach(lane -> throttle.ended(lane, verdict, null, now));
            total += sent.size();
            now = now.plusMillis(100);
        }
        return total;
    }
}
