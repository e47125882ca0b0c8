# promtool test rules monitoring/alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: no instance reports
    interval: 1m
    input_series:
      - series: 'payonce_database_up{instance="a"}'
        values: 1 1 stale
    alert_rule_test:
      - {eval_time: 1m, alertname: PayonceNotScraped, exp_alerts: []}
      - eval_time: 5m
        alertname: PayonceNotScraped
        exp_alerts:
          - exp_labels: {type: not_scraped, severity: critical}
            exp_annotations:
              summary: "No Payonce instance is being scraped."
              runbook: docs/runbook.md#not_scraped

  - name: an outage fires, and a blip does not
    interval: 1m
    input_series:
      - series: 'payonce_database_up{instance="a"}'
        values: 1 0 1 0 0 1
      - series: 'payonce_database_up{instance="b"}'
        values: 1x5
    alert_rule_test:
      - {eval_time: 1m, alertname: PayonceDatabaseUnavailable, exp_alerts: []}
      - eval_time: 4m
        alertname: PayonceDatabaseUnavailable
        exp_alerts:
          - exp_labels: {instance: a, type: database_unavailable, severity: critical}
            exp_annotations:
              summary: "a finds the database down, read-only or too slow."
              runbook: docs/runbook.md#database_unavailable
      - {eval_time: 5m, alertname: PayonceDatabaseUnavailable, exp_alerts: []}

  - name: one rejection fires for 5 minutes
    interval: 1m
    input_series:
      - series: 'payonce_provider_rejected_credentials_total{instance="a", provider="acme"}'
        values: 0 0 1x10
    alert_rule_test:
      - {eval_time: 1m, alertname: PayonceCredentialsRejected, exp_alerts: []}
      - eval_time: 3m
        alertname: PayonceCredentialsRejected
        exp_alerts:
          - exp_labels: {provider: acme, type: credentials_rejected, severity: critical}
            exp_annotations:
              summary: "acme answers 401 or 403."
              runbook: docs/runbook.md#credentials_rejected
      - {eval_time: 9m, alertname: PayonceCredentialsRejected, exp_alerts: []}

  - name: either breaker on any instance
    interval: 1m
    input_series:
      - series: 'payonce_provider_breaker_open{instance="a", provider="acme", breaker="main"}'
        values: 0 0 0
      - series: 'payonce_provider_breaker_open{instance="b", provider="acme", breaker="recovery"}'
        values: 0 1 0
    alert_rule_test:
      - {eval_time: 0m, alertname: PayonceBreakerOpen, exp_alerts: []}
      - eval_time: 1m
        alertname: PayonceBreakerOpen
        exp_alerts:
          - exp_labels: {provider: acme, type: breaker_open, severity: critical}
            exp_annotations:
              summary: "Calls to acme are held back, because too many failed."
              runbook: docs/runbook.md#breaker_open
      - {eval_time: 2m, alertname: PayonceBreakerOpen, exp_alerts: []}

  - name: avoided for more than a moment
    interval: 1m
    input_series:
      - series: 'payonce_provider_avoided{instance="a", provider="acme"}'
        values: 0 1 1 0
    alert_rule_test:
      - {eval_time: 1m, alertname: PayonceProviderAvoided, exp_alerts: []}
      - eval_time: 2m
        alertname: PayonceProviderAvoided
        exp_alerts:
          - exp_labels: {provider: acme, type: provider_avoided, severity: warning}
            exp_annotations:
              summary: "Charges at acme failed or were overdue, so payments with a fallback avoid it."
              runbook: docs/runbook.md#provider_avoided
      - {eval_time: 3m, alertname: PayonceProviderAvoided, exp_alerts: []}

  - name: above 5% of at least 20 calls, over all instances
    interval: 1m
    input_series:
      - series: 'payonce_provider_calls_total{instance="a", provider="acme"}'
        values: 0+50x10
      - series: 'payonce_provider_calls_total{instance="b", provider="acme"}'
        values: 0+50x10
      - series: 'payonce_provider_timeouts_total{instance="a", provider="acme", stage="wait"}'
        values: 0+4x10
      - series: 'payonce_provider_timeouts_total{instance="b", provider="acme", stage="read"}'
        values: 0+2x10
      - series: 'payonce_provider_calls_total{instance="a", provider="fine"}'
        values: 0+100x10
      - series: 'payonce_provider_timeouts_total{instance="a", provider="fine"}'
        values: 0+5x10
      - series: 'payonce_provider_calls_total{instance="a", provider="quiet"}'
        values: 0+3x10
      - series: 'payonce_provider_timeouts_total{instance="a", provider="quiet"}'
        values: 0+3x10
    alert_rule_test:
      - eval_time: 10m
        alertname: PayonceTimeoutRate
        exp_alerts:
          - exp_labels: {provider: acme, type: timeout_rate, severity: critical}
            exp_annotations:
              summary: "6% of calls to acme timed out in the last 5 minutes."
              runbook: docs/runbook.md#timeout_rate

  - name: more than a minute
    interval: 1m
    input_series:
      - series: 'payonce_worker_lag_seconds{instance="a", provider="acme"}'
        values: 0 60 61 0
    alert_rule_test:
      - {eval_time: 1m, alertname: PayonceWorkerLag, exp_alerts: []}
      - eval_time: 2m
        alertname: PayonceWorkerLag
        exp_alerts:
          - exp_labels: {provider: acme, type: worker_lag, severity: critical}
            exp_annotations:
              summary: "Work for acme is overdue."
              runbook: docs/runbook.md#worker_lag
      - {eval_time: 3m, alertname: PayonceWorkerLag, exp_alerts: []}

  - name: two instances do not count an operation twice
    interval: 1m
    input_series:
      - series: 'payonce_attention_operations{instance="a", provider="acme"}'
        values: 0 2 0
      - series: 'payonce_attention_operations{instance="b", provider="acme"}'
        values: 0 2 0
    alert_rule_test:
      - {eval_time: 0m, alertname: PayonceNeedsAttention, exp_alerts: []}
      - eval_time: 1m
        alertname: PayonceNeedsAttention
        exp_alerts:
          - exp_labels: {provider: acme, type: needs_attention, severity: warning}
            exp_annotations:
              summary: "Operations at acme that need an operator: 2."
              runbook: docs/runbook.md#needs_attention
      - {eval_time: 2m, alertname: PayonceNeedsAttention, exp_alerts: []}

  - name: more than 15 minutes
    interval: 1m
    input_series:
      - series: 'payonce_doubt_age_seconds{instance="a", provider="acme"}'
        values: 840 900 960 0
    alert_rule_test:
      - {eval_time: 1m, alertname: PayonceOldUnknown, exp_alerts: []}
      - eval_time: 2m
        alertname: PayonceOldUnknown
        exp_alerts:
          - exp_labels: {provider: acme, type: old_unknown, severity: warning}
            exp_annotations:
              summary: "An operation at acme is UNKNOWN after more than 15 minutes."
              runbook: docs/runbook.md#old_unknown
      - {eval_time: 3m, alertname: PayonceOldUnknown, exp_alerts: []}

  - name: three times the normal, by a margin that matters, on enough responses
    interval: 1m
    input_series:
      - series: 'payonce_provider_latency_seconds_count{instance="a", provider="acme"}'
        values: 0+100x66
      - series: 'payonce_provider_latency_seconds_sum{instance="a", provider="acme"}'
        values: 0+20x60 1300+100x5
      - series: 'payonce_provider_latency_seconds_count{instance="a", provider="quick"}'
        values: 0+100x66
      - series: 'payonce_provider_latency_seconds_sum{instance="a", provider="quick"}'
        values: 0+1x60 70+10x5
      - series: 'payonce_provider_latency_seconds_count{instance="a", provider="slow"}'
        values: 0+100x66
      - series: 'payonce_provider_latency_seconds_sum{instance="a", provider="slow"}'
        values: 0+200x60 12400+400x5
      - series: 'payonce_provider_latency_seconds_count{instance="a", provider="quiet"}'
        values: 0+2x66
      - series: 'payonce_provider_latency_seconds_sum{instance="a", provider="quiet"}'
        values: 0+1x60 70+10x5
    alert_rule_test:
      - {eval_time: 60m, alertname: PayonceLatency, exp_alerts: []}
      - eval_time: 65m
        alertname: PayonceLatency
        exp_alerts:
          - exp_labels: {provider: acme, type: latency, severity: warning}
            exp_annotations:
              summary: "acme is much slower than earlier in the hour."
              runbook: docs/runbook.md#latency

  - name: forged or unreadable webhooks
    interval: 1m
    input_series:
      - series: 'payonce_provider_refused_webhooks_total{instance="a", provider="acme", reason="signature"}'
        values: 0 0 1x10
      - series: 'payonce_provider_refused_webhooks_total{instance="a", provider="other", reason="unreadable"}'
        values: 0 0 1x10
    alert_rule_test:
      - {eval_time: 1m, alertname: PayonceWebhookSignatures, exp_alerts: []}
      - eval_time: 3m
        alertname: PayonceWebhookSignatures
        exp_alerts:
          - exp_labels: {provider: acme, type: webhook_signatures, severity: warning}
            exp_annotations:
              summary: "Webhooks for acme are being refused."
              runbook: docs/runbook.md#webhook_signatures
          - exp_labels: {provider: other, type: webhook_signatures, severity: warning}
            exp_annotations:
              summary: "Webhooks for other are being refused."
              runbook: docs/runbook.md#webhook_signatures
      - {eval_time: 9m, alertname: PayonceWebhookSignatures, exp_alerts: []}

  - name: until they are resent
    interval: 1m
    input_series:
      - series: 'payonce_undeliverable_events{instance="a", client="shop"}'
        values: 0 3 0
    alert_rule_test:
      - {eval_time: 0m, alertname: PayonceUndeliverableEvents, exp_alerts: []}
      - eval_time: 1m
        alertname: PayonceUndeliverableEvents
        exp_alerts:
          - exp_labels: {client: shop, type: undeliverable_events, severity: warning}
            exp_annotations:
              summary: "Events that could not be delivered to shop: 3."
              runbook: docs/runbook.md#undeliverable_events
      - {eval_time: 2m, alertname: PayonceUndeliverableEvents, exp_alerts: []}

  - name: a gap fires once for the fleet, until it is closed
    interval: 1m
    input_series:
      - series: 'payonce_open_gaps{instance="a"}'
        values: 0 1x60 0
      - series: 'payonce_open_gaps{instance="b"}'
        values: 0 1x60 0
    alert_rule_test:
      - {eval_time: 0m, alertname: PayonceHistoryGap, exp_alerts: []}
      - eval_time: 61m
        alertname: PayonceHistoryGap
        exp_alerts:
          - exp_labels: {type: history_gap, severity: critical}
            exp_annotations:
              summary: "A restore or failover may have lost commits."
              runbook: docs/runbook.md#history_gap
      - {eval_time: 62m, alertname: PayonceHistoryGap, exp_alerts: []}

  - name: a standby may catch up for a while before commits must wait for it
    interval: 1m
    input_series:
      - series: 'payonce_replication_asynchronous{instance="a"}'
        values: 0 1x10
    alert_rule_test:
      - {eval_time: 4m, alertname: PayonceAsynchronousReplication, exp_alerts: []}
      - eval_time: 7m
        alertname: PayonceAsynchronousReplication
        exp_alerts:
          - exp_labels: {type: asynchronous_replication, severity: warning}
            exp_annotations:
              summary: "The database has standbys, but its commits wait for none of them."
              runbook: docs/runbook.md#asynchronous_replication

  - name: disputes that are due are not added up over instances
    interval: 1m
    input_series:
      - series: 'payonce_disputes_due{instance="a", provider="acme"}'
        values: 0 2 0
      - series: 'payonce_disputes_due{instance="b", provider="acme"}'
        values: 0 2 0
    alert_rule_test:
      - {eval_time: 0m, alertname: PayonceDisputeDeadline, exp_alerts: []}
      - eval_time: 1m
        alertname: PayonceDisputeDeadline
        exp_alerts:
          - exp_labels: {provider: acme, type: dispute_deadline, severity: warning}
            exp_annotations:
              summary: "Disputes at acme that must be answered soon: 2."
              runbook: docs/runbook.md#dispute_deadline
      - {eval_time: 2m, alertname: PayonceDisputeDeadline, exp_alerts: []}

  - name: unknown references are not added up over instances
    interval: 1m
    input_series:
      - series: 'payonce_unknown_references{instance="a", provider="acme"}'
        values: 0 3 0
      - series: 'payonce_unknown_references{instance="b", provider="acme"}'
        values: 0 3 0
    alert_rule_test:
      - {eval_time: 0m, alertname: PayonceUnknownReferences, exp_alerts: []}
      - eval_time: 1m
        alertname: PayonceUnknownReferences
        exp_alerts:
          - exp_labels: {provider: acme, type: unknown_references, severity: warning}
            exp_annotations:
              summary: "Operations that acme reported and the database does not have: 3."
              runbook: docs/runbook.md#unknown_references
      - {eval_time: 2m, alertname: PayonceUnknownReferences, exp_alerts: []}

  - name: breaks are not added up over instances
    interval: 1m
    input_series:
      - series: 'payonce_open_breaks{instance="a", provider="acme"}'
        values: 0 2 0
      - series: 'payonce_open_breaks{instance="b", provider="acme"}'
        values: 0 2 0
    alert_rule_test:
      - {eval_time: 0m, alertname: PayonceSettlementBreaks, exp_alerts: []}
      - eval_time: 1m
        alertname: PayonceSettlementBreaks
        exp_alerts:
          - exp_labels: {provider: acme, type: settlement_breaks, severity: warning}
            exp_annotations:
              summary: "Open breaks in the reports of acme: 2."
              runbook: docs/runbook.md#settlement_breaks
      - {eval_time: 2m, alertname: PayonceSettlementBreaks, exp_alerts: []}

  - name: overdue reports are not added up over instances
    interval: 1m
    input_series:
      - series: 'payonce_overdue_reports{instance="a", provider="acme"}'
        values: 0 2 0
      - series: 'payonce_overdue_reports{instance="b", provider="acme"}'
        values: 0 2 0
    alert_rule_test:
      - {eval_time: 0m, alertname: PayonceReportsOverdue, exp_alerts: []}
      - eval_time: 1m
        alertname: PayonceReportsOverdue
        exp_alerts:
          - exp_labels: {provider: acme, type: reports_overdue, severity: warning}
            exp_annotations:
              summary: "Reports of acme that could not be fetched for over a day: 2."
              runbook: docs/runbook.md#reports_overdue
      - {eval_time: 2m, alertname: PayonceReportsOverdue, exp_alerts: []}

  - name: a pause that lasts
    interval: 1m
    input_series:
      - series: 'payonce_provider_paused{instance="a", provider="acme"}'
        values: 1x20 0
      - series: 'payonce_paused_payments{instance="a", provider="acme"}'
        values: 7x20 0
    alert_rule_test:
      - {eval_time: 10m, alertname: PayonceProviderPaused, exp_alerts: []}
      - eval_time: 16m
        alertname: PayonceProviderPaused
        exp_alerts:
          - exp_labels: {provider: acme, type: provider_paused, severity: warning}
            exp_annotations:
              summary: "acme is still paused. Payments that wait for it: 7."
              runbook: docs/runbook.md#provider_paused
      - {eval_time: 21m, alertname: PayonceProviderPaused, exp_alerts: []}

  - name: declines lower the approval rate, and an outage does not
    interval: 1m
    input_series:
      - series: 'payonce_payment_outcomes_total{instance="a", provider="acme", outcome="approved"}'
        values: 0+90x120 10850+50x40
      - series: 'payonce_payment_outcomes_total{instance="a", provider="acme", outcome="declined", category="fraud"}'
        values: 0+10x120 1250+50x40
      - series: 'payonce_payment_outcomes_total{instance="a", provider="backup", outcome="approved"}'
        values: 0+90x120 10850+50x40
      - series: 'payonce_payment_outcomes_total{instance="a", provider="backup", outcome="outage", category="timed_out"}'
        values: 0+10x120 1250+50x40
    alert_rule_test:
      - {eval_time: 120m, alertname: PayonceApprovalDrop, exp_alerts: []}
      - eval_time: 145m
        alertname: PayonceApprovalDrop
        exp_alerts:
          - exp_labels: {provider: acme, type: approval_drop, severity: warning}
            exp_annotations:
              summary: "acme declines far more than in the last day."
              runbook: docs/runbook.md#approval_drop
