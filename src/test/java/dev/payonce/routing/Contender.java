package dev.payonce.routing;

import java.util.function.Consumer;

/** A way to route, as the benchmark sees it. */
interface Contender {

    /** The listener hears how the attempt ended, when it has */
    record Pick(String provider, Consumer<AttemptResult> listener) {}

    Pick pick(RouteRequest payment);
}
