/** Providers' webhooks, matched to operations. */
@NullMarked
package dev.payonce.webhook;

import org.jspecify.annotations.NullMarked;
