/** All SQL on operations and their timelines, and the JSON inside their rows. */
@NullMarked
package dev.payonce.operation.store;

import org.jspecify.annotations.NullMarked;
