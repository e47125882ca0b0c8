/** Checks on settings that several features share, and the start-up message for a bad one. */
@NullMarked
package dev.payonce.settings;

import org.jspecify.annotations.NullMarked;
