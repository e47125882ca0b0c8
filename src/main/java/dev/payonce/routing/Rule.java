package dev.payonce.routing;

/** One entry of {@code payonce.routing.rules}, checked. */
record Rule(String name, Condition when, Chooser chooser, boolean rescuesIssuerRefused) {}
