/** The OpenAPI description. springdoc finds the calls and their types; {@code openapi.yaml} adds what they all share. */
@NullMarked
package dev.payonce.openapi;

import org.jspecify.annotations.NullMarked;
