/** The threads that background work runs on, and the delays between its tries. */
@NullMarked
package dev.payonce.background;

import org.jspecify.annotations.NullMarked;
