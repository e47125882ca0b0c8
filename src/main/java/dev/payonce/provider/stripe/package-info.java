/** The adapter for Stripe's PaymentIntents API, which docs/stripe.md describes. */
@NullMarked
package dev.payonce.provider.stripe;

import org.jspecify.annotations.NullMarked;
