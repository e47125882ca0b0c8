/** The client API: reading requests, idempotency, and the limits on refunds, captures and cancellations. */
@NullMarked
package dev.payonce.payment;

import org.jspecify.annotations.NullMarked;
