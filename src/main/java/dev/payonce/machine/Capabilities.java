package dev.payonce.machine;

import java.time.Duration;

/**
 * What an adapter declares of its provider.
 *
 * @param keyLifetime how long a repeat under the same key is harmless; zero if it never is
 * @param lookup it has a status query that can be trusted
 * @param prepare a charge starts with {@link CallType#PREPARE}. That is called again if its answer has no id, and only names a new
 *     {@link MethodDetails#customer}
 * @param reverse its void cannot undo a captured charge, and {@link CallType#REVERSE} does
 * @param complete a challenge ends with {@link CallType#COMPLETE}
 */
public record Capabilities(Duration keyLifetime, boolean lookup, boolean prepare, boolean reverse, boolean complete) {}
