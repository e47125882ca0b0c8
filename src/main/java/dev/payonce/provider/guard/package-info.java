/** The configured providers, and the breakers, bulkheads and budgets that every call passes. */
@NullMarked
package dev.payonce.provider.guard;

import org.jspecify.annotations.NullMarked;
