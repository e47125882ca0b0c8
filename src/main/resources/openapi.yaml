# What all calls share. The calls and their types come from the controllers; the result is at /v3/api-docs.
info:
  title: Payonce
  version: v1
  description: >-
    Act on a payment's `status`, not on the HTTP code: 201 also carries `FAILED`, and 202 means "do not pay again".
    After a 429, a 5xx or no answer, repeat the request with the same `Idempotency-Key`. Amounts are whole numbers of the
    currency's minor unit. Failure codes, problem codes and event types are open sets, and objects may gain members.
tags:
  - {name: Client, description: For applications. Each sees only its own data.}
  - {name: Operator, description: 'For people on call. A viewer reads, support also refunds, captures and cancels, and an admin does everything.'}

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
      description: >-
        `wait=N` waits up to N seconds, at most 60; a busy instance may answer sooner. `respond-async` answers as soon as
        the operation is stored.
      schema: {type: string}
    status: {name: status, in: query, schema: {type: string, enum: [PENDING, UNKNOWN, SUCCEEDED, FAILED]}}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 100}}
    cursor: {name: cursor, in: query, description: The `next_cursor` of an earlier answer, schema: {type: string}}
    q: {name: q, in: query, description: 'Any id, reference, idempotency key, email or customer token, or the start of an order id', schema: {type: string}}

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
        errors: {type: array, items: {$ref: '#/components/schemas/FieldError'}}
    FieldError:
      type: object
      required: [field, message]
      properties: {field: {type: string}, message: {type: string}}
