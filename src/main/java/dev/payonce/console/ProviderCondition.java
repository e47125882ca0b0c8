package dev.payonce.console;

import dev.payonce.monitoring.CallStatistics;
import dev.payonce.monitoring.ProviderHealth;
import java.util.List;

/** How a provider is doing, in a few words. The worst news comes first. */
record ProviderCondition(Tone tone, String words) {

    static final ProviderCondition PAUSED = new ProviderCondition(Tone.HUMAN, "Paused");

    /** @param firing most urgent first */
    static ProviderCondition of(ProviderHealth health, List<AlertLink> firing) {
        AlertLink worst = firing.stream()
                .filter(link -> link.isAbout(health.name()))
                .findFirst()
                .orElse(null);
        ProviderCondition calls = ofCalls(health.all());
        if (worst != null && worst.tone() == Tone.BAD) {
            return new ProviderCondition(Tone.BAD, worst.alert().title());
        }
        if (calls.tone() == Tone.BAD) {
            return calls;
        }
        if (health.paused()) {
            return PAUSED;
        }
        if (worst != null) {
            return new ProviderCondition(worst.tone(), worst.alert().title());
        }
        return health.heldUntil() == null || calls.isTrouble() ? calls : new ProviderCondition(Tone.DOUBT, "Held back");
    }

    /** Too few calls for an alert can still be too many failures to call it healthy. */
    static ProviderCondition ofCalls(CallStatistics calls) {
        if (calls.calls() == 0) {
            return new ProviderCondition(Tone.PLAIN, "No recent calls");
        }
        if (calls.failures() * 20 <= calls.calls()) {
            return new ProviderCondition(Tone.GOOD, "Healthy");
        }
        return new ProviderCondition(
                calls.failures() * 2 >= calls.calls() ? Tone.BAD : Tone.DOUBT,
                Formats.count(calls.failures()) + " of " + Formats.count(calls.calls(), "call")
                        + (calls.timeouts() == calls.failures() ? " timed out" : " failed"));
    }

    boolean isTrouble() {
        return tone != Tone.GOOD && tone != Tone.PLAIN;
    }
}
