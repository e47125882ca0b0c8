package dev.payonce.monitoring;

import dev.payonce.http.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Says what a provider's figures point at. */
final class Diagnoses {

    /** A pattern is worth naming from this share of the calls on, given a few cases. */
    private static final double SHARE = 0.05;

    private static final int FEW = 3;

    private Diagnoses() {}

    static List<String> of(CallStatistics calls) {
        var findings = new ArrayList<String>();
        long unsent = Stream.of(Stage.values())
                .filter(stage -> !stage.mayHaveSent())
                .mapToLong(stage ->
                        calls.timeoutsByStage().getOrDefault(stage.name().toLowerCase(Locale.ROOT), 0L))
                .sum();
        if (calls.rejectedCredentials() > 0) {
            findings.add("The provider answers 401 or 403: check api-key and its permissions.");
        }
        if (isPattern(calls.instantFailures(), calls.calls())) {
            findings.add("Calls fail at once with no response. That points at the network or our settings"
                    + " (base-url, DNS, a firewall, certificates, the proxy, oauth), not at a slow provider.");
        }
        if (isPattern(unsent, calls.calls())) {
            findings.add("Calls time out before the request is sent. That points at the network or at"
                    + " connect-timeout. Those calls moved no money.");
        }
        if (isPattern(calls.nearLimit(), calls.responses())) {
            findings.add("Responses crowd the limit, so the timeout is probably too low.");
        } else if (isPattern(calls.timeouts() - unsent, calls.calls())) {
            findings.add("Requests go out and get no response, and few responses come near the limit. The provider is"
                    + " losing or stalling them, so a longer timeout is unlikely to help.");
        }
        return findings;
    }

    private static boolean isPattern(long cases, long of) {
        return cases >= FEW && cases > SHARE * of;
    }
}
