/** Turns a provider's report file into rows, however it was saved. Each adapter says what its own columns mean. */
@NullMarked
package dev.payonce.report;

import org.jspecify.annotations.NullMarked;
