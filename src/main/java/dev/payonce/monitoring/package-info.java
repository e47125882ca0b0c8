/** Statistics, alerts and metrics. Readers are served from memory, so they work while the database is down. */
@NullMarked
package dev.payonce.monitoring;

import org.jspecify.annotations.NullMarked;
