package dev.payonce.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class FailedLoginsTest {

    static final long SECOND = 1_000_000_000;

    final FailedLogins failedLogins = new FailedLogins();

    @Test
    void aSourceGetsTenAtOnceAndThenSixAMinute() {
        int made = 0;
        for (long now = 0; now <= 60 * SECOND; now += SECOND / 100) {
            if (failedLogins.retryAfter("a", now).isZero()) {
                failedLogins.record("a", now);
                made++;
            }
        }

        assertThat(made).isEqualTo(16);
        assertThat(failedLogins.retryAfter("a", 61 * SECOND)).isEqualTo(Duration.ofSeconds(9));
        assertThat(failedLogins.retryAfter("b", 61 * SECOND)).isZero();
    }

    @Test
    void theSourcesSeenLongestAgoAreForgotten() {
        for (int i = 0; i < 10; i++) {
            failedLogins.record("gone", 0);
            failedLogins.record("busy", 0);
        }
        for (int i = 0; i < FailedLogins.MAX_SOURCES; i++) {
            failedLogins.record("source " + i, 0);
            assertThat(failedLogins.retryAfter("busy", 0)).isPositive();
        }

        assertThat(failedLogins.retryAfter("gone", 0)).isZero();
    }

    @Test
    void anIpv6NetworkIsOneSource() {
        assertThat(FailedLogins.sourceOf("2001:db8:0:1::5"))
                .isEqualTo(FailedLogins.sourceOf("2001:db8:0:1:ffff:0:0:9%eth0"))
                .isNotEqualTo(FailedLogins.sourceOf("2001:db8:0:2::5"));
        assertThat(FailedLogins.sourceOf("::ffff:192.0.2.1")).isNotEqualTo(FailedLogins.sourceOf("::ffff:192.0.2.2"));
        assertThat(FailedLogins.sourceOf("192.0.2.1")).isEqualTo("192.0.2.1");
        assertThat(FailedLogins.sourceOf(":::")).isEqualTo(":::");
    }
}
