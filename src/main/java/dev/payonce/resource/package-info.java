/** Operations as clients see them, in answers and in events. */
@NullMarked
package dev.payonce.resource;

import org.jspecify.annotations.NullMarked;
