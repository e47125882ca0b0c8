/** Amounts and currencies. */
@NullMarked
package dev.payonce.money;

import org.jspecify.annotations.NullMarked;
