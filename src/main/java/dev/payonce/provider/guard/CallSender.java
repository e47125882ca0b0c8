package dev.payonce.provider.guard;

import static java.util.Objects.requireNonNull;

import dev.payonce.http.Download;
import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.http.Stage;
import dev.payonce.http.Transport;
import dev.payonce.machine.Call;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Outcome;
import dev.payonce.provider.guard.TokenEndpoint.NoTokenException;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Instruction;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;

/** Sends one request, with an access token if the provider takes them, and classifies what came of it. */
record CallSender(
        ProviderConfig config,
        Adapter adapter,
        Transport transport,
        @Nullable AccessTokens tokens) {

    private static final Logger LOG = LoggerFactory.getLogger(CallSender.class);

    /** Null if it is too late to start (rule 1). */
    @Nullable
    CallReport call(Call call, Instruction instruction) {
        Request request;
        try {
            request = requireNonNull(adapter.request(call.type(), instruction));
        } catch (RuntimeException | LinkageError e) { // an adapter's jar may lack one of its libraries
            LOG.error("The adapter of {} could not build a {} for {}", config.name(), call.type(), instruction, e);
            var outcome = new Outcome.NotExecuted("the request could not be built", null);
            return new CallReport(
                    config.name(),
                    instruction.kind(),
                    call.type(),
                    call.startedAt(),
                    Duration.ZERO,
                    outcome,
                    null,
                    null,
                    false);
        }
        Instant start = config.clock().instant();
        if (!start.isBefore(call.startBy())) {
            return null;
        }
        Duration limit =
                Collections.min(List.of(config.settings().timeout(), Duration.between(start, call.deadline())));
        Duration startWithin = Collections.min(List.of(limit, Duration.between(start, call.startBy())));
        long began = System.nanoTime();
        Exchange exchange;
        Duration retryAfter = null;
        try {
            exchange = send(request, limit, startWithin, null);
        } catch (NoTokenException e) {
            exchange = new Exchange.Broken(Stage.TOKEN, e.timedOut(), requireNonNull(e.getMessage()));
            retryAfter = e.retryAfter();
        }
        var elapsed = Duration.ofNanos(System.nanoTime() - began);
        var broken = exchange instanceof Exchange.Broken b ? b : null;
        var report = new CallReport(
                config.name(),
                instruction.kind(),
                call.type(),
                start,
                elapsed,
                broken == null
                        ? read(call.type(), instruction, (Exchange.Response) exchange)
                        : classify(broken, retryAfter),
                exchange instanceof Exchange.Response response ? response.status() : null,
                broken == null ? null : broken.stage(),
                broken != null && broken.timedOut());
        if (report.outcome().isFault()) {
            LOG.warn(
                    "Call failed: provider={} call={} reference={} target=\"{}\" start={} elapsed_ms={} limit_ms={} stage={}"
                            + " may_have_executed={} cause=\"{}\"",
                    config.name(),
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

    /** Sends a request that belongs to no operation. */
    Exchange send(Request request) {
        return download(request, null, config.settings().timeout());
    }

    Exchange download(Request request, @Nullable Download download, Duration limit) {
        try {
            return send(request, limit, config.settings().timeout(), download);
        } catch (NoTokenException e) {
            return new Exchange.Broken(Stage.TOKEN, e.timedOut(), requireNonNull(e.getMessage()));
        }
    }

    /** For such a request, whose response no adapter reads. */
    static boolean isFault(Exchange.Response response) {
        return response.status() >= 500 || response.status() == 429;
    }

    /** A 401 drops the token and sends nothing again: only the engine may repeat a request, and it counts each. */
    private Exchange send(Request request, Duration limit, Duration startWithin, @Nullable Download download)
            throws NoTokenException {
        if (tokens == null) {
            return transport.send(request, limit, startWithin, download);
        }
        long began = System.nanoTime();
        String token = tokens.get(startWithin);
        long waited = System.nanoTime() - began;
        var headers = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(request.headers());
        headers.put(HttpHeaders.AUTHORIZATION, "Bearer " + token);
        Exchange exchange = transport.send(
                new Request(request.method(), request.uri(), headers, request.body()),
                limit.minusNanos(waited),
                startWithin.minusNanos(waited),
                download);
        if (exchange instanceof Exchange.Response response && response.status() == 401) {
            tokens.drop(token);
        }
        return exchange;
    }

    private static Outcome classify(Exchange.Broken broken, @Nullable Duration retryAfter) {
        return broken.stage().mayHaveSent()
                ? new Outcome.Ambiguous(broken.cause(), null, false)
                : new Outcome.NotExecuted(broken.cause(), retryAfter);
    }

    private Outcome read(CallType type, Instruction instruction, Exchange.Response response) {
        try {
            return requireNonNull(adapter.read(type, instruction, response));
        } catch (RuntimeException | LinkageError e) {
            // Only the exception's type: a parser's message quotes the body.
            String cause = response + " that could not be read (" + e.getClass().getSimpleName() + ")";
            return new Outcome.Ambiguous(cause, response.retryAfter(), false);
        }
    }
}
