package dev.payonce.monitoring;

import java.util.Locale;

/** What can fire, most urgent first. docs/runbook.md and the Prometheus rules have an entry for each. */
enum AlertType {
    DATABASE_UNAVAILABLE("The database is unavailable", "critical", "instance"),
    HISTORY_GAP("Commits may be lost", "critical", "fleet"),
    CREDENTIALS_REJECTED("Credentials rejected", "critical", "instance"),
    BREAKER_OPEN("Breaker open", "critical", "instance"),
    TIMEOUT_RATE("High timeout rate", "critical", "instance"),
    WORKER_LAG("Work is overdue", "critical", "fleet"),
    PROVIDER_PAUSED("Paused", "warning", "fleet"),
    PROVIDER_AVOIDED("Slow or failing", "warning", "instance"),
    ASYNCHRONOUS_REPLICATION("A failover could lose commits", "warning", "fleet"),
    NEEDS_ATTENTION("Operations need attention", "warning", "fleet"),
    DISPUTE_DEADLINE("Disputes need an answer", "warning", "fleet"),
    UNKNOWN_REFERENCES("Unknown references", "warning", "fleet"),
    SETTLEMENT_BREAKS("Reports differ from the books", "warning", "fleet"),
    REPORTS_OVERDUE("Reports cannot be fetched", "warning", "fleet"),
    OLD_UNKNOWN("In doubt for too long", "warning", "fleet"),
    LATENCY("Slower than normal", "warning", "instance"),
    WEBHOOK_SIGNATURES("Webhooks refused", "warning", "instance"),
    UNDELIVERABLE_EVENTS("Events undeliverable", "warning", "fleet");

    final String title;
    final String severity;
    final String scope;

    AlertType(String title, String severity, String scope) {
        this.title = title;
        this.severity = severity;
        this.scope = scope;
    }

    String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
