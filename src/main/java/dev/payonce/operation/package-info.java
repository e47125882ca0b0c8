/** Operations as stored, the engine and worker that drive their state machine, and providers' webhooks. */
@NullMarked
package dev.payonce.operation;

import org.jspecify.annotations.NullMarked;
