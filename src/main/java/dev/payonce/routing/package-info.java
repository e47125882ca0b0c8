/** Chooses a payment's provider by the operator's rules, and learns which providers approve most. */
@NullMarked
package dev.payonce.routing;

import org.jspecify.annotations.NullMarked;
