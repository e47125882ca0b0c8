/** A charge, refund, capture or cancellation as it is stored, and its id. */
@NullMarked
package dev.payonce.operation;

import org.jspecify.annotations.NullMarked;
