/** The adapter for Adyen's Checkout API, version 72. docs/adyen.md describes it. */
@NullMarked
package dev.payonce.provider.adyen;

import org.jspecify.annotations.NullMarked;
