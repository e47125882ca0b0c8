/** The client API: requests, idempotency and waiting. */
@NullMarked
package dev.payonce.api;

import org.jspecify.annotations.NullMarked;
