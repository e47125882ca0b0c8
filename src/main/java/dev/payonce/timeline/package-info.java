/** What happened to an operation, in words. */
@NullMarked
package dev.payonce.timeline;

import org.jspecify.annotations.NullMarked;
