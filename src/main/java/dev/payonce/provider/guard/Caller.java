package dev.payonce.provider.guard;

import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.http.Transport;
import dev.payonce.machine.Call;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Outcome;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.ProviderSettings;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends one request and classifies what came of it. */
record Caller(ProviderSettings.Named settings, Adapter adapter, Transport transport) {

    private static final Logger LOG = LoggerFactory.getLogger(Caller.class);

    /** Null if it is too late to start (rule 1). */
    @Nullable
    CallReport call(Call call, Instruction instruction) {
        Request request;
        try {
            request = adapter.request(call.type(), instruction);
        } catch (RuntimeException e) {
            LOG.error("The adapter of {} could not build a {} for {}", settings.name(), call.type(), instruction, e);
            var outcome = new Outcome.NotExecuted("the request could not be built", null);
            return new CallReport(
                    settings.name(),
                    instruction.kind(),
                    call.type(),
                    call.startedAt(),
                    Duration.ZERO,
                    outcome,
                    null,
                    null,
                    false);
        }
        Instant start = settings.clock().instant();
        if (!start.isBefore(call.startBy())) {
            return null;
        }
        Duration limit =
                Collections.min(List.of(settings.values().timeout(), Duration.between(start, call.deadline())));
        long began = System.nanoTime();
        Exchange exchange = transport.send(request, limit, Duration.between(start, call.startBy()));
        var elapsed = Duration.ofNanos(System.nanoTime() - began);
        var broken = exchange instanceof Exchange.Broken b ? b : null;
        var report = new CallReport(
                settings.name(),
                instruction.kind(),
                call.type(),
                start,
                elapsed,
                classify(call.type(), instruction, exchange),
                exchange instanceof Exchange.Response response ? response.status() : null,
                broken == null ? null : broken.stage(),
                broken != null && broken.timedOut());
        if (report.outcome().isFault()) {
            LOG.warn(
                    "Call failed: provider={} call={} reference={} target=\"{}\" start={} elapsed_ms={} limit_ms={} stage={}"
                            + " may_have_executed={} cause=\"{}\"",
                    settings.name(),
                    report.name(),
                    instruction.reference(),
                    request,
                    start,
                    elapsed.toMillis(),
                    limit.toMillis(),
                    broken == null ? "RESPONSE" : broken.stage(),
                    report.outcome() instanceof Outcome.Ambiguous,
                    report.cause());
        }
        return report;
    }

    private Outcome classify(CallType type, Instruction instruction, Exchange exchange) {
        if (exchange instanceof Exchange.Broken broken) {
            return broken.stage().mayHaveSent()
                    ? new Outcome.Ambiguous(broken.cause(), null, false)
                    : new Outcome.NotExecuted(broken.cause(), null);
        }
        var response = (Exchange.Response) exchange;
        try {
            return adapter.read(type, instruction, response);
        } catch (RuntimeException e) {
            // Only the exception's type: a parser's message quotes the body.
            String cause = response + " that could not be read (" + e.getClass().getSimpleName() + ")";
            return new Outcome.Ambiguous(cause, response.retryAfter(), false);
        }
    }
}
