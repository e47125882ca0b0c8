# Payonce's built-in alerts at their default thresholds, over all instances together.
# Every instance reports the fleet's gauges, so those are combined with max and never with sum.
groups:
  - name: payonce
    rules:
      # Both need at least 20 responses.
      - record: provider:payonce_latency_seconds:mean5m
        expr: |
          sum by (provider) (increase(payonce_provider_latency_seconds_sum[5m]))
            / (sum by (provider) (increase(payonce_provider_latency_seconds_count[5m])) >= 20)
      - record: provider:payonce_latency_seconds:normal
        expr: |
          sum by (provider) (increase(payonce_provider_latency_seconds_sum[55m] offset 5m))
            / (sum by (provider) (increase(payonce_provider_latency_seconds_count[55m] offset 5m)) >= 20)

      # Approved over approved plus declined, so an outage does not move it. Both need at least 100 of those.
      - record: provider:payonce_approval_rate:15m
        expr: |
          sum by (provider) (increase(payonce_payment_outcomes_total{outcome="approved"}[15m]))
            / (sum by (provider) (increase(payonce_payment_outcomes_total{outcome=~"approved|declined"}[15m])) >= 100)
      - record: provider:payonce_approval_rate:normal
        expr: |
          sum by (provider) (increase(payonce_payment_outcomes_total{outcome="approved"}[1d] offset 15m))
            / (sum by (provider) (increase(payonce_payment_outcomes_total{outcome=~"approved|declined"}[1d] offset 15m)) >= 100)

      - alert: PayonceNotScraped
        expr: absent(payonce_database_up)
        for: 2m
        labels: {type: not_scraped, severity: critical}
        annotations:
          summary: "No Payonce instance is being scraped."
          runbook: docs/runbook.md#not_scraped

      - alert: PayonceDatabaseUnavailable
        expr: max by (instance) (payonce_database_up) == 0
        for: 30s
        labels: {type: database_unavailable, severity: critical}
        annotations:
          summary: "{{ $labels.instance }} finds the database down, read-only or too slow."
          runbook: docs/runbook.md#database_unavailable

      - alert: PayonceHistoryGap
        expr: max(payonce_open_gaps) > 0
        labels: {type: history_gap, severity: critical}
        annotations:
          summary: "A restore or failover may have lost commits."
          runbook: docs/runbook.md#history_gap

      - alert: PayonceAsynchronousReplication
        expr: max(payonce_replication_asynchronous) == 1
        for: 5m
        labels: {type: asynchronous_replication, severity: warning}
        annotations:
          summary: "The database has standbys, but its commits wait for none of them."
          runbook: docs/runbook.md#asynchronous_replication

      - alert: PayonceCredentialsRejected
        expr: sum by (provider) (increase(payonce_provider_rejected_credentials_total[5m])) > 0
        labels: {type: credentials_rejected, severity: critical}
        annotations:
          summary: "{{ $labels.provider }} answers 401 or 403."
          runbook: docs/runbook.md#credentials_rejected

      - alert: PayonceBreakerOpen
        expr: max by (provider) (payonce_provider_breaker_open) == 1
        labels: {type: breaker_open, severity: critical}
        annotations:
          summary: "Calls to {{ $labels.provider }} are held back, because too many failed."
          runbook: docs/runbook.md#breaker_open

      - alert: PayonceProviderPaused
        expr: max by (provider) (payonce_paused_payments) and max by (provider) (payonce_provider_paused) == 1
        for: 15m
        labels: {type: provider_paused, severity: warning}
        annotations:
          summary: "{{ $labels.provider }} is still paused. Payments that wait for it: {{ $value }}."
          runbook: docs/runbook.md#provider_paused

      - alert: PayonceProviderAvoided
        expr: max by (provider) (payonce_provider_avoided) == 1
        for: 1m
        labels: {type: provider_avoided, severity: warning}
        annotations:
          summary: "Charges at {{ $labels.provider }} failed or were overdue, so payments with a fallback avoid it."
          runbook: docs/runbook.md#provider_avoided

      - alert: PayonceTimeoutRate
        expr: |
          sum by (provider) (increase(payonce_provider_timeouts_total[5m]))
            / sum by (provider) (increase(payonce_provider_calls_total[5m])) > 0.05
          and sum by (provider) (increase(payonce_provider_calls_total[5m])) >= 20
        labels: {type: timeout_rate, severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of calls to {{ $labels.provider }} timed out in the last 5 minutes."
          runbook: docs/runbook.md#timeout_rate

      - alert: PayonceWorkerLag
        expr: max by (provider) (payonce_worker_lag_seconds) > 60
        labels: {type: worker_lag, severity: critical}
        annotations:
          summary: "Work for {{ $labels.provider }} is overdue."
          runbook: docs/runbook.md#worker_lag

      - alert: PayonceNeedsAttention
        expr: max by (provider) (payonce_attention_operations) > 0
        labels: {type: needs_attention, severity: warning}
        annotations:
          summary: "Operations at {{ $labels.provider }} that need an operator: {{ $value }}."
          runbook: docs/runbook.md#needs_attention

      - alert: PayonceDisputeDeadline
        expr: max by (provider) (payonce_disputes_due) > 0
        labels: {type: dispute_deadline, severity: warning}
        annotations:
          summary: "Disputes at {{ $labels.provider }} that must be answered soon: {{ $value }}."
          runbook: docs/runbook.md#dispute_deadline

      - alert: PayonceUnknownReferences
        expr: max by (provider) (payonce_unknown_references) > 0
        labels: {type: unknown_references, severity: warning}
        annotations:
          summary: "Operations that {{ $labels.provider }} reported and the database does not have: {{ $value }}."
          runbook: docs/runbook.md#unknown_references

      - alert: PayonceSettlementBreaks
        expr: max by (provider) (payonce_open_breaks) > 0
        labels: {type: settlement_breaks, severity: warning}
        annotations:
          summary: "Open breaks in the reports of {{ $labels.provider }}: {{ $value }}."
          runbook: docs/runbook.md#settlement_breaks

      - alert: PayonceReportsOverdue
        expr: max by (provider) (payonce_overdue_reports) > 0
        labels: {type: reports_overdue, severity: warning}
        annotations:
          summary: "Reports of {{ $labels.provider }} that could not be fetched for over a day: {{ $value }}."
          runbook: docs/runbook.md#reports_overdue

      - alert: PayonceOldUnknown
        expr: max by (provider) (payonce_doubt_age_seconds) > 900
        labels: {type: old_unknown, severity: warning}
        annotations:
          summary: "An operation at {{ $labels.provider }} is UNKNOWN after more than 15 minutes."
          runbook: docs/runbook.md#old_unknown

      - alert: PayonceLatency
        expr: |
          provider:payonce_latency_seconds:mean5m > 3 * provider:payonce_latency_seconds:normal
          and provider:payonce_latency_seconds:mean5m > 0.25 + provider:payonce_latency_seconds:normal
        labels: {type: latency, severity: warning}
        annotations:
          summary: "{{ $labels.provider }} is much slower than earlier in the hour."
          runbook: docs/runbook.md#latency

      - alert: PayonceApprovalDrop
        expr: provider:payonce_approval_rate:15m < 0.8 * provider:payonce_approval_rate:normal
        for: 5m
        labels: {type: approval_drop, severity: warning}
        annotations:
          summary: "{{ $labels.provider }} declines far more than in the last day."
          runbook: docs/runbook.md#approval_drop

      - alert: PayonceWebhookSignatures
        expr: sum by (provider) (increase(payonce_provider_refused_webhooks_total[5m])) > 0
        labels: {type: webhook_signatures, severity: warning}
        annotations:
          summary: "Webhooks for {{ $labels.provider }} are being refused."
          runbook: docs/runbook.md#webhook_signatures

      - alert: PayonceUndeliverableEvents
        expr: max by (client) (payonce_undeliverable_events) > 0
        labels: {type: undeliverable_events, severity: warning}
        annotations:
          summary: "Events that could not be delivered to {{ $labels.client }}: {{ $value }}."
          runbook: docs/runbook.md#undeliverable_events
