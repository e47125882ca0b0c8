/** The adapter for Payonce's own provider protocol, which docs/provider-protocol.md describes. */
@NullMarked
package dev.payonce.provider.rest;

import org.jspecify.annotations.NullMarked;
