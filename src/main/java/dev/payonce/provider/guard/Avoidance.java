package dev.payonce.provider.guard;

import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Whether payments with a fallback keep away from a provider: from its first symptoms until it has passed its trials. */
final class Avoidance {

    private static final Logger LOG = LoggerFactory.getLogger(Avoidance.class);

    private final String provider;
    private final Baseline baseline;
    private final Symptoms symptoms = new Symptoms();
    private final Trials trials;
    private volatile boolean on;

    Avoidance(String provider, Baseline baseline, Duration timeout) {
        this.provider = provider;
        this.baseline = baseline;
        this.trials = new Trials(timeout);
    }

    /** The only method that may be called without the lock of {@link HealthWatch}. */
    boolean isOn() {
        return on;
    }

    /** Once for each call of a charge: it is bad if it failed or is overdue. */
    void judge(WatchedCall call, boolean bad, long now) {
        if (call.sampled && !on) {
            baseline.learnVerdict(bad);
        }
        if (bad) {
            symptoms.bad(call);
            trials.bad(call, now);
        } else if (call.isCharge()) {
            symptoms.good(call);
            trials.good(now);
        }
    }

    void review(boolean breakerOpen, long now) {
        symptoms.fade(now);
        if (!on && (breakerOpen || symptoms.showTrouble(baseline, now))) {
            on = true;
            trials.begin(now);
            LOG.warn("Payments with a fallback now avoid {}, whose charges fail or are overdue", provider);
        } else if (on && !breakerOpen && !symptoms.areMostlyBad() && trials.tryPass(now)) {
            on = false;
            symptoms.forget();
            LOG.info("Payments no longer avoid {}", provider);
        }
    }

    boolean tryStartTrial(boolean vouchedFor, long now) {
        return !symptoms.areMostlyBad() && trials.tryStart(now, vouchedFor);
    }

    void giveBackTrial(long now) {
        trials.giveBack(now);
    }

    void probesCameBack(long now) {
        symptoms.forget();
        trials.hurry(now);
    }
}
