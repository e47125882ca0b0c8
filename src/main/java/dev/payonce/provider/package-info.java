/** The adapter interface, providers' settings, and the guards around every call. Adapters live in subpackages. */
@NullMarked
package dev.payonce.provider;

import org.jspecify.annotations.NullMarked;
