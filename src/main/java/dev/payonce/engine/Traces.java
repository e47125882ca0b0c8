package dev.payonce.engine;

import dev.payonce.operation.Operation;
import dev.payonce.operation.Origin;
import dev.payonce.provider.guard.CallReport;
import io.micrometer.tracing.Span;
import io.micrometer.tracing.Tracer;
import io.micrometer.tracing.propagation.Propagator;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;
import org.springframework.stereotype.Component;

/** Puts the payment's id on every log line, and carries a request's trace into the work that follows it on any instance. */
@Component
public final class Traces {

    private static final String PAYMENT_ID = "payment_id";
    private static final String TRACEPARENT = "traceparent";

    private final Tracer tracer;
    private final Propagator propagator;

    Traces(Tracer tracer, Propagator propagator) {
        this.tracer = tracer;
        this.propagator = propagator;
    }

    /** The current trace, to store with a new operation; null unless it is being recorded. */
    public @Nullable String current() {
        Span span = sampledSpan();
        return span == null
                ? null
                : "00-" + span.context().traceId() + "-" + span.context().spanId() + "-01";
    }

    <T> T within(Origin origin, Supplier<T> work) {
        MDC.put(PAYMENT_ID, origin.paymentId().toString());
        try {
            return work.get();
        } finally {
            MDC.remove(PAYMENT_ID);
        }
    }

    /** Runs background work under the trace of the request that created the operation. */
    <T> void resume(Origin origin, Supplier<T> work) {
        if (origin.trace() == null) {
            within(origin, work);
            return;
        }
        Span span = propagator
                .extract(Map.of(TRACEPARENT, origin.trace()), Map::get)
                .name("operation work")
                .tag(PAYMENT_ID, origin.paymentId().toString())
                .start();
        try (Tracer.SpanInScope scope = tracer.withSpan(span)) {
            within(origin, work);
        } finally {
            span.end();
        }
    }

    @Nullable
    CallReport call(Operation row, Supplier<@Nullable CallReport> call) {
        if (sampledSpan() == null) {
            return call.get();
        }
        Span span = tracer.nextSpan()
                .name("provider call")
                .tag(PAYMENT_ID, row.origin().paymentId().toString())
                .tag("provider", row.state().provider())
                .start();
        try {
            CallReport report = call.get();
            if (report != null) {
                span.tag("call", report.name()).tag("outcome", report.outcomeName());
            }
            return report;
        } finally {
            span.end();
        }
    }

    private @Nullable Span sampledSpan() {
        Span span = tracer.currentSpan();
        return span != null && Boolean.TRUE.equals(span.context().sampled()) ? span : null;
    }
}
