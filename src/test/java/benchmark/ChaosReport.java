package benchmark;

import dev.payonce.testing.BusyProvider;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** What happened in a run, and what the audit made of it. */
record ChaosReport(
        Journal journal,
        Disasters disasters,
        UnreliableProviders providers,
        Tills tills,
        ShopEvents events,
        FinalAudit audit) {

    private static final int SHOWN_DIFFERENCES = 20;

    void printCounts() {
        journal.report("Disasters: %s", disasters.tally);
        journal.report("Calls: %s", providers.calls);
        journal.report("Faults: %s", providers.faults);
        journal.report("Providers' webhooks: %s", providers.webhooks);
        journal.report("The shop's repeats: %s; and %s by the audit", tills.repeats, audit.repeated);
        journal.report("Events: %s", events.types);
        journal.report("Paid: %s", events.payments);
        journal.report("Failed: %s", events.failures);
        journal.report("Left to an operator: %s", audit.leftToOperators());
    }

    /** Returns whether there are none. */
    boolean printDifferences(Dossiers dossiers) throws IOException {
        var all = new ArrayList<>(audit.strays);
        audit.differences.forEach(
                (sale, found) -> found.forEach(text -> all.add("order-" + sale.number + ": " + text)));
        all.stream().limit(SHOWN_DIFFERENCES).forEach(difference -> journal.report("%s", difference));
        journal.report("%d orders audited: %d differences", tills.sales.size(), all.size());
        if (!all.isEmpty()) {
            dossiers.write("differences.txt", audit.strays, audit.differences);
        }
        return all.isEmpty();
    }

    /** A run must not pass for want of anything to check. */
    boolean isEnough() {
        List<String> missing = Stream.of(
                        disasters.tally.missing(
                                "requests caught by freezes",
                                "requests caught by database crashes",
                                "requests caught by kills"),
                        providers.missingFaults(),
                        providers.webhooks.missing("late", "second copies"),
                        events.types.missing(
                                "payment.unknown", "capture.succeeded", "cancellation.succeeded", "refund.succeeded"),
                        events.payments.missing(
                                "at acme",
                                "at stripe",
                                "at adyen",
                                "rescued after being declined",
                                "rescued after being reverted"),
                        events.failures.missing("payments declined", "payments reverted", "payments not_received"),
                        Stream.of("operations left to an operator")
                                .filter(name -> audit.leftToOperators().isEmpty()))
                .flatMap(Function.identity())
                .toList();
        if (!missing.isEmpty()) {
            journal.report("Too little happened, so run more payments. Never counted: %s", String.join(", ", missing));
        }
        return missing.isEmpty();
    }

    boolean findsPlantedDifferences(Dossiers dossiers) throws IOException {
        Map<Sale, List<String>> all = new LinkedHashMap<>();
        for (BusyProvider provider : providers.all) {
            Map<Sale, List<String>> found = audit.plantAt(provider.name());
            journal.report(
                    "A difference planted at %s was %s", provider.name(), found.isEmpty() ? "NOT FOUND" : "found");
            all.putAll(found);
        }
        dossiers.write("planted.txt", List.of(), all);
        return all.size() == providers.all.size();
    }
}
