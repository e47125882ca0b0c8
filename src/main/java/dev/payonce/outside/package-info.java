/** Refunds, captures and cancellations that were made at the provider, outside Payonce. */
@NullMarked
package dev.payonce.outside;

import org.jspecify.annotations.NullMarked;
