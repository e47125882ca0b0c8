package dev.payonce.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class GuessesTest {

    static final long SECOND = 1_000_000_000;

    final Guesses guesses = new Guesses();

    @Test
    void aSourceGetsTenAtOnceAndThenSixAMinute() {
        int made = 0;
        for (long now = 0; now <= 60 * SECOND; now += SECOND / 100) {
            if (guesses.waitFor("a", now).isZero()) {
                guesses.wrong("a", now);
                made++;
            }
        }

        assertThat(made).isEqualTo(16);
        assertThat(guesses.waitFor("a", 61 * SECOND)).isEqualTo(Duration.ofSeconds(9));
        assertThat(guesses.waitFor("b", 61 * SECOND)).isZero();
    }

    @Test
    void theSourcesSeenLongestAgoAreForgotten() {
        for (int i = 0; i < 10; i++) {
            guesses.wrong("gone", 0);
            guesses.wrong("busy", 0);
        }
        for (int i = 0; i < Guesses.MAX_SOURCES; i++) {
            guesses.wrong("source " + i, 0);
            assertThat(guesses.waitFor("busy", 0)).isPositive();
        }

        assertThat(guesses.waitFor("gone", 0)).isZero();
    }

    @Test
    void anIpv6NetworkIsOneSource() {
        assertThat(Guesses.sourceOf("2001:db8:0:1::5"))
                .isEqualTo(Guesses.sourceOf("2001:db8:0:1:ffff:0:0:9%eth0"))
                .isNotEqualTo(Guesses.sourceOf("2001:db8:0:2::5"));
        assertThat(Guesses.sourceOf("::ffff:192.0.2.1")).isNotEqualTo(Guesses.sourceOf("::ffff:192.0.2.2"));
        assertThat(Guesses.sourceOf("192.0.2.1")).isEqualTo("192.0.2.1");
        assertThat(Guesses.sourceOf(":::")).isEqualTo(":::");
    }
}
