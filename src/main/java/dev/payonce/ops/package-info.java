/** What operators can read and do, and its HTTP API. */
@NullMarked
package dev.payonce.ops;

import org.jspecify.annotations.NullMarked;
