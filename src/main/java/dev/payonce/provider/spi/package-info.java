/** All that the author of an adapter needs. */
@NullMarked
package dev.payonce.provider.spi;

import org.jspecify.annotations.NullMarked;
