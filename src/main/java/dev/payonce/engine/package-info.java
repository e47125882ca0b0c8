/** Drives the state machine: decide, commit, call. The worker finds what is due. */
@NullMarked
package dev.payonce.engine;

import org.jspecify.annotations.NullMarked;
