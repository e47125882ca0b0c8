# What the controllers' signatures cannot show. dev.payonce.openapi lays it over them; the result is at /v3/api-docs.
info:
  title: Payonce
  version: v1
  description: >-
    Act on a payment's `status`, not on the HTTP code: 201 also carries `FAILED`, and 202 means "do not pay again".
    After a 429, a 5xx or no answer, repeat the request with the same `Idempotency-Key`. Amounts are whole numbers of the
    currency's minor unit. Failure codes, problem codes and event types are open sets, and objects may gain members.
servers: [{url: /}]
tags:
  - {name: Client, description: For applications. Each sees only its own data.}
  - {name: Operator, description: 'For people on call. A viewer reads, and an admin also acts.'}

paths:
  /v1/payments:
    post:
      operationId: createPayment
      summary: Take a payment
      description: Waits for a final status or a `next_action`, for as long as `Prefer` or the setting `payonce.wait` allows.
      parameters: [$ref: '#/components/parameters/Idempotency-Key', $ref: '#/components/parameters/Prefer']
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PaymentRequest'}
            example: {amount: 1999, currency: EUR, payment_method: tok_ok}
      responses:
        '201':
          description: Stored and final. `status` is `SUCCEEDED` or `FAILED`.
          headers:
            Location: {$ref: '#/components/headers/Location'}
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
          content: {application/json: {schema: {$ref: '#/components/schemas/Payment'}}}
        '202':
          description: Stored and open. `status` is `PENDING` or `UNKNOWN`. Do not pay again.
          headers:
            Location: {$ref: '#/components/headers/Location'}
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
          content: {application/json: {schema: {$ref: '#/components/schemas/Payment'}}}
    get: {operationId: listPayments, summary: 'List payments, newest first'}
  /v1/payments/{id}:
    get:
      operationId: getPayment
      summary: Read a payment
      description: 'With `Prefer: wait=N`, answers as soon as it is final.'
      parameters: [$ref: '#/components/parameters/Prefer']
  /v1/payments/{id}/return:
    post:
      operationId: reportCustomerReturn
      summary: Report that the customer is back from a challenge
      description: Waits for a final status. It is safe to repeat, and needs no key.
      parameters: [$ref: '#/components/parameters/Prefer']
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                query: {type: string, nullable: true, maxLength: 32768, description: The query string that arrived at `return_url`}
  /v1/payments/{id}/{kinds}:
    post:
      operationId: createFollowUp
      summary: Refund, capture or cancel a payment
      description: >-
        An authorization takes one capture, which releases the rest, or one cancellation. An amount stays reserved while
        its refund is open.
      parameters: [$ref: '#/components/parameters/Idempotency-Key', $ref: '#/components/parameters/Prefer']
      requestBody:
        required: true
        content:
          application/json:
            example: {}
            schema:
              type: object
              additionalProperties: false
              properties:
                amount:
                  type: integer
                  format: int64
                  nullable: true
                  minimum: 1
                  maximum: 999999999999
                  description: Without it, all that is left. A cancellation takes none.
      responses:
        '201':
          description: Stored and final
          headers:
            Location: {$ref: '#/components/headers/Location'}
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
          content: {application/json: {schema: {$ref: '#/components/schemas/FollowUp'}}}
        '202':
          description: Stored and open
          headers:
            Location: {$ref: '#/components/headers/Location'}
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
          content: {application/json: {schema: {$ref: '#/components/schemas/FollowUp'}}}
    get: {operationId: listFollowUps, summary: "List a payment's refunds, captures or cancellations, newest first"}
  /v1/payments/{id}/{kinds}/{followUpId}:
    get:
      operationId: getFollowUp
      summary: Read a refund, capture or cancellation
      parameters: [$ref: '#/components/parameters/Prefer']
  /v1/events:
    get:
      operationId: listEvents
      summary: Read events, oldest first
      description: None is skipped, and there is always a `next_cursor` to come back with. A webhook's body is one such event.

  /v1/ops/payments:
    get: {operationId: searchPayments, summary: Search all clients' payments}
  /v1/ops/payments/{id}:
    get: {operationId: getPaymentFile, summary: Read a payment with its timeline}
  /v1/ops/payments/{id}/{action}:
    post: {operationId: repairPayment, summary: 'Ask the provider now, revert again, or acknowledge'}
  /v1/ops/payments/{id}/resolve:
    post:
      operationId: resolvePayment
      summary: Settle a payment by hand
      description: Refused with 409 once it is final, and while a request may still land.
  /v1/ops/payments/{id}/{kind}/{operation}:
    get: {operationId: getFollowUpFile, summary: 'Read a refund, capture or cancellation'}
  /v1/ops/payments/{id}/{kind}/{operation}/{action}:
    post: {operationId: repairFollowUp, summary: 'Ask the provider about a refund, capture or cancellation, or acknowledge it'}
  /v1/ops/payments/{id}/{kind}/{operation}/resolve:
    post: {operationId: resolveFollowUp, summary: 'Settle a refund, capture or cancellation by hand'}
  /v1/ops/providers:
    get: {operationId: listProviders, summary: List the providers' health}
  /v1/ops/providers/{name}:
    get: {operationId: getProvider, summary: Read a provider's health}
  /v1/ops/providers/{name}/series:
    get: {operationId: getProviderSeries, summary: Read a provider's recent traffic over time}
  /v1/ops/providers/{name}/in-doubt:
    get: {operationId: listInDoubt, summary: "List a provider's `UNKNOWN` operations of every kind, oldest first"}
  /v1/ops/providers/{name}/pause:
    post: {operationId: pauseProvider, summary: Stop new charges on every instance}
  /v1/ops/providers/{name}/resume:
    post: {operationId: resumeProvider, summary: Restart new charges}
  /v1/ops/alerts:
    get: {operationId: listAlerts, summary: List the alerts now firing}
  /v1/ops/summary:
    get: {operationId: getSummary, summary: Count what is in doubt or needs attention}
  /v1/ops/interventions:
    get: {operationId: listInterventions, summary: List what operators have done}
  /v1/ops/clients/{client}/undeliverable-events:
    get: {operationId: listUndeliverableEvents, summary: List the events that a client's endpoint never accepted}
  /v1/ops/clients/{client}/undeliverable-events/resend:
    post: {operationId: resendEvents, summary: 'Deliver one of them again, or all'}

components:
  securitySchemes:
    apiKey: {type: http, scheme: bearer, description: One of a client's API keys}
    operator: {type: http, scheme: basic}

  parameters:
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      required: true
      description: 1 to 255 visible ASCII characters, bare or in double quotes. It never expires.
      schema: {type: string, pattern: '^[!-~]+$'}
    Prefer:
      name: Prefer
      in: header
      description: '`wait=N` waits up to N seconds, at most 60. `respond-async` answers as soon as the operation is stored.'
      schema: {type: string}
    kinds: {name: kinds, in: path, required: true, schema: {type: string, enum: [refunds, captures, cancellations]}}
    kind: {name: kind, in: path, required: true, schema: {type: string, enum: [refunds, captures, cancellations]}}
    action: {name: action, in: path, required: true, schema: {type: string, enum: [reconcile, revert, acknowledge]}}
    status: {name: status, in: query, schema: {type: string, enum: [PENDING, UNKNOWN, SUCCEEDED, FAILED]}}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 100}}
    cursor: {name: cursor, in: query, description: The `next_cursor` of an earlier answer, schema: {type: string}}
    q: {name: q, in: query, description: 'Any id, order, provider reference or idempotency key', schema: {type: string}}

  headers:
    Location: {required: true, description: Where to read it, schema: {type: string}}
    Idempotent-Replayed: {description: The key was known, schema: {type: boolean}}

  responses:
    Problem:
      description: |
        | Status | `code` | Meaning |
        |---|---|---|
        | 400 | `invalid_request` | See `errors`. Nothing is stored, and the key stays unused |
        | 401, 403, 404 | `unauthorized`, `forbidden`, `not_found` | |
        | 408, 413, 415 | `request_timeout`, `too_large`, `unsupported_media_type` | A body is JSON of at most 64 KiB, sent within 10 s |
        | 409 | `duplicate_order` | The order has a live payment, which `payment_id` names |
        | 409 | `not_allowed` | More than is left, or the wrong state |
        | 422 | `idempotency_key_reused` | The key was used for a request that means something else |
        | 429 | `rate_limited` | Repeat with the same key |
        | 503 | `provider_unavailable`, `overloaded`, `database_unavailable` | Repeat with the same key |
      headers:
        Retry-After: {description: 'In seconds, with 429 and 503', schema: {type: integer}}
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}

  schemas:
    PaymentRequest:
      type: object
      description: A null member counts as absent.
      required: [amount, currency, payment_method]
      additionalProperties: false
      properties:
        amount: {type: integer, format: int64, minimum: 1, maximum: 999999999999, description: 1999 for 19.99 EUR}
        currency: {type: string, pattern: '^[A-Za-z]{3}$', description: ISO 4217}
        payment_method: {type: string, minLength: 1, maxLength: 255, description: "The provider's token, never a card number"}
        customer: {type: string, nullable: true, minLength: 1, maxLength: 255, description: The provider's token}
        order_id: {type: string, nullable: true, minLength: 1, maxLength: 255, description: An order has one live payment}
        description: {type: string, nullable: true, maxLength: 1000}
        metadata: {type: object, nullable: true, maxProperties: 50, additionalProperties: {type: string, nullable: true, maxLength: 500}}
        provider: {type: string, nullable: true, description: 'Without it, the default provider'}
        expires_in:
          type: integer
          nullable: true
          minimum: 1
          maximum: 82800
          description: 'For how many seconds a charge request may still be sent: 60 by default, 3,600 with `respond-async`'
        fallbacks:
          type: array
          nullable: true
          maxItems: 5
          description: Tried in turn, if no request to an earlier provider was executed
          items: {$ref: '#/components/schemas/Fallback'}
        capture: {type: string, nullable: true, enum: [automatic, manual, null], default: automatic}
        customer_present: {type: boolean, nullable: true, default: true}
        return_url: {type: string, nullable: true, format: uri, maxLength: 255}
        allow_duplicate_order: {type: boolean, nullable: true, default: false}
        browser:
          type: object
          nullable: true
          description: The customer's browser, which Adyen needs for 3-D Secure. Never shown again
          additionalProperties: false
          required: [accept_header, user_agent, language, color_depth, screen_height, screen_width, time_zone_offset]
          properties:
            accept_header: {type: string, maxLength: 2048}
            user_agent: {type: string, maxLength: 2048}
            language: {type: string, maxLength: 35}
            color_depth: {type: integer, minimum: 1, maximum: 99}
            screen_height: {type: integer, minimum: 0, maximum: 999999}
            screen_width: {type: integer, minimum: 0, maximum: 999999}
            time_zone_offset: {type: integer, minimum: -1440, maximum: 1440}
            java_enabled: {type: boolean, nullable: true, default: false}
            origin: {type: string, nullable: true, maxLength: 80}
            ip_address: {type: string, nullable: true, maxLength: 45}
    PageEvent:
      type: object
      required: [data, next_cursor]
      properties:
        data: {type: array, items: {$ref: '#/components/schemas/Event'}}
        next_cursor: {type: string}
    Event:
      type: object
      description: Also the body of a webhook, which is signed as Standard Webhooks and sent at least once.
      required: [id, type, timestamp, data]
      properties:
        id: {type: string}
        type:
          type: string
          description: >-
            `payment`, `refund`, `capture` or `cancellation`, a dot, and `succeeded`, `failed`, `unknown` or
            `contradicted`; or `payment.action_required`
        timestamp: {type: string, format: date-time}
        data: {oneOf: [$ref: '#/components/schemas/Payment', $ref: '#/components/schemas/FollowUp']}
    Problem:
      type: object
      description: RFC 9457
      required: [title, status, code, detail]
      properties:
        title: {type: string}
        status: {type: integer}
        code: {type: string}
        detail: {type: string}
        payment_id: {type: string}
        errors:
          type: array
          items:
            type: object
            required: [field, message]
            properties: {field: {type: string}, message: {type: string}}
