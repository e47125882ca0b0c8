/** The events that operations commit: the feed, delivery to clients' webhooks, and retention. */
@NullMarked
package dev.payonce.event;

import org.jspecify.annotations.NullMarked;
