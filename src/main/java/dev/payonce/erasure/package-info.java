/** Erasing personal data: one person's when an operator asks, and everybody's after the retention period. */
@NullMarked
package dev.payonce.erasure;

import org.jspecify.annotations.NullMarked;
