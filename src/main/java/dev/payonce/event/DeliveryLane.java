package dev.payonce.event;

/**
 * Some of a client's events, which wait only behind each other: those of one type that have not failed yet, or that
 * type's retries.
 */
record DeliveryLane(String type, boolean retries) {}
