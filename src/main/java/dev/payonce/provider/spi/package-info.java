/** Payonce's only public Java API: what the author of an adapter needs. docs/adapters.md is the guide. */
@NullMarked
package dev.payonce.provider.spi;

import org.jspecify.annotations.NullMarked;
