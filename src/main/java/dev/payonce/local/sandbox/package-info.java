/**
 * A provider that speaks the {@code rest} protocol, keeps its own books and misbehaves on request. Payonce reaches it
 * only over HTTP. docs/sandbox.md describes it.
 */
@NullMarked
package dev.payonce.local.sandbox;

import org.jspecify.annotations.NullMarked;
