package dev.payonce.console;

import dev.payonce.money.Money;
import dev.payonce.monitoring.Alert;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An alert as the overview shows it. */
record AlertLink(Alert alert) {

    private static final Pattern AMOUNT = Pattern.compile("\\b(\\d+(?:\\.\\d+)?) ([A-Z]{3})\\b");

    boolean isAbout(String provider) {
        return provider.equals(alert.provider());
    }

    public Tone tone() {
        return alert.severity().equals("critical") ? Tone.BAD : Tone.DOUBT;
    }

    /** The alert's own message writes amounts and times as the API and the log do. */
    public String message() {
        return AMOUNT.matcher(Formats.withReadableTimes(alert.message()))
                .replaceAll(found -> Matcher.quoteReplacement(Money.currencyOf(found.group(2))
                        .map(currency -> Formats.money(
                                new Money(Long.parseLong(found.group(1).replace(".", "")), currency)))
                        .orElse(found.group())));
    }

    /** The page that shows what it is about. It must also open for a provider or client that has left the settings. */
    public @Nullable String path() {
        return switch (alert.type()) {
            case "needs_attention" -> "/console/attention";
            case "settlement_breaks" -> "/console/breaks?provider=" + alert.provider();
            case "reports_overdue" -> "/console/reports";
            case "history_gap", "unknown_references" -> "/console/gaps";
            case "old_unknown" -> "/console/doubt";
            case "dispute_deadline" -> "/console/disputes";
            case "undeliverable_events" -> EventsPage.path(String.valueOf(alert.client()));
            case "provider_paused" -> "/console/payments?status=PENDING&provider=" + alert.provider();
            default -> alert.provider() == null ? null : "/console/payments?provider=" + alert.provider();
        };
    }
}
