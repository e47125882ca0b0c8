package dev.payonce.machine;

import java.time.Instant;

/**
 * Rule 11: a stretch of time whose commits a restore or failover may have lost.
 *
 * @param from everything committed before this time is known to have survived
 * @param until when Payonce noticed; nothing was written on the lost history after this
 */
public record Gap(Instant from, Instant until) {}
