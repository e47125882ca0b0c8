/** Saved payment methods: their tokens at each provider, and detaching those of a deleted one. */
@NullMarked
package dev.payonce.paymentmethod;

import org.jspecify.annotations.NullMarked;
