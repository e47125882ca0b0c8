# Payonce on one machine with no set-up: an embedded PostgreSQL, a sandbox provider and well-known credentials.
# docs/sandbox.md describes it. Start-up works out payonce.local.url from the server's address and port.
server:
  address: 127.0.0.1

logging.level.io.zonky: warn

payonce:
  local:
    folder: .payonce
  default-provider: sandbox
  clients:
    local:
      api-keys: [sk_local]
  operators:
    admin: {password: admin, role: admin}
  providers:
    # Delays are cut so that every scenario plays out within about 20 s.
    sandbox: &sandbox
      type: rest
      base-url: ${payonce.local.url}/sandbox
      api-key: sk_sandbox
      idempotent: true
      webhook-secrets: [whsec_c2FuZGJveC1zaWducy13ZWJob29rcy13aXRoLXRoaXM=]
      connect-timeout: 1s
      timeout: 2s
      retry: {initial-delay: 500ms}
      revert: {retries: 3, initial-delay: 500ms}
      poll: {initial-delay: 2s, max-delay: 30s}
      late-arrival-window: 3s
      health: {avoid: false} # its scenarios fail on purpose
      multiple-captures: true
    # A second account at the sandbox, to fall back to.
    sandbox-backup:
      <<: *sandbox
      api-key: sk_sandbox_backup
  routing:
    rules:
      - name: sandbox-first
        when: {metadata: {route: sandbox-first}}
        order: [sandbox, sandbox-backup]
  playground:
    client: local
    scenarios:
      - token: tok_ok
        title: Approved
        expect: SUCCEEDED at once.
      - token: tok_decline
        title: Declined
        expect: FAILED as declined, with no retry.
      - token: tok_stolen
        title: Stolen card
        expect: FAILED as declined, with the advice never to try it again.
      - token: tok_renewal_declined_once
        title: First renewal declined
        expect: SUCCEEDED. If it is saved through the API, its first renewal is declined and the next succeeds.
      - token: tok_pending
        title: Settled by webhook
        expect: PENDING for about 4 s, then a webhook makes it SUCCEEDED.
      - token: tok_pending_silent
        title: Settled by polling
        expect: PENDING and no webhook comes. A lookup finds it SUCCEEDED.
      - token: tok_flaky
        title: First answer lost
        expect: UNKNOWN, then SUCCEEDED. The customer pays once.
      - token: tok_timeout
        title: Every answer lost
        expect: UNKNOWN through three attempts, then reverted and FAILED.
      - token: tok_revert_fails
        title: The revert fails too
        expect: Stays UNKNOWN and asks for attention. Revert it again, or resolve it by hand.
      - token: tok_rate_limited
        title: Rate limited
        expect: Waits as Retry-After says, then SUCCEEDED.
      - token: tok_down
        title: Provider down
        expect: Turned away three times, then FAILED as provider_unavailable.
      - token: tok_issuer_unavailable
        backup-token: tok_ok
        title: Rescued sale
        expect: Declined for a technical reason, then SUCCEEDED at the backup provider.
      - token: tok_3ds
        title: 3-D Secure
        expect: PENDING with a redirect, until you approve or fail it on the sandbox's page.
      - token: tok_3ds_native
        title: 3-D Secure in the page
        expect: PENDING with data for a browser component, until its result is posted to /return.
      - token: tok_voucher
        title: Voucher
        expect: PENDING with a voucher, which the customer pays about 4 s later.
      - token: tok_single_capture
        title: One capture only
        expect: SUCCEEDED. If it is held for several captures through the API, it takes only one.
      - token: tok_settles_short
        title: Settled short
        expect: SUCCEEDED, but the sandbox's report has 5% less. Importing it opens a break.
      - token: tok_dashboard_refund
        title: Refunded in the dashboard
        expect: SUCCEEDED. About 4 s later someone refunds €5.00 at the provider, and the totals follow.
      - token: tok_chargeback
        title: Chargeback
        expect: SUCCEEDED. About 4 s later the customer disputes it, and nothing is left to refund.
      - token: tok_refund_timeout
        title: Refund times out
        expect: SUCCEEDED. A refund of it is UNKNOWN, then SUCCEEDED, and is paid once.
      - token: tok_refund_fails_late
        title: Refund fails late
        expect: SUCCEEDED. Its first refund succeeds, and is contradicted about 4 s later.

# Most scenarios fail on purpose, so at the usual thresholds trying a few of them would shut out the rest. These
# breakers still open under a flood: half of 100 or more calls failing within 10 s.
resilience4j.circuitbreaker.instances:
  sandbox: &patient
    sliding-window-type: TIME_BASED
    sliding-window-size: 10
    minimum-number-of-calls: 100
  sandbox-recovery: *patient
  sandbox-backup: *patient
  sandbox-backup-recovery: *patient
