package dev.payonce.provider.guard;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.payonce.http.Transport;
import dev.payonce.machine.Call;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.provider.rest.RestAdapters;
import dev.payonce.testing.DeadPort;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.RawServer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.slf4j.LoggerFactory;

/** From a broken exchange to an outcome and its log line. Isolated, because a starting service resets the logging. */
@Isolated
class CallSenderTest {

    @AutoClose
    final Transport transport = new Transport(1, Duration.ofSeconds(10), Clock.systemUTC());

    private final Logger logger = (Logger) LoggerFactory.getLogger(CallSender.class);
    private final ListAppender<ILoggingEvent> log = new ListAppender<>() {
        @Override
        protected void append(ILoggingEvent event) {
            if (event.getFormattedMessage().contains("po_charge")) { // an idle service may still be polling
                super.append(event);
            }
        }
    };

    @BeforeEach
    void listen() {
        log.start();
        logger.addAppender(log);
    }

    @AfterEach
    void stopListening() {
        logger.detachAppender(log);
    }

    @Test
    void aRefusedConnectionIsNotExecuted() throws Exception {
        try (var port = new DeadPort()) {
            CallReport report = call(port.url(), Duration.ofSeconds(10), 60);

            assertThat(report.outcome()).isInstanceOf(Outcome.NotExecuted.class);
            assertThat(theLine())
                    .contains(
                            "target=\"POST " + port.url() + "/charges\"",
                            "stage=CONNECT",
                            "may_have_executed=false",
                            "refused");
        }
    }

    @Test
    void silenceIsAmbiguous() throws Exception {
        try (var server = new RawServer(RawServer::readHead)) {
            CallReport report = call("http://127.0.0.1:" + server.port(), Duration.ofSeconds(1), 60);

            assertThat(report.outcome()).isEqualTo(new Outcome.Ambiguous("timeout", null, false));
            assertThat(report.timedOut()).isTrue();
            assertThat(theLine())
                    .contains(
                            "provider=acme call=charge reference=po_charge",
                            "start=" + report.startedAt(),
                            "elapsed_ms=" + report.elapsed().toMillis(),
                            "limit_ms=1000",
                            "stage=WAIT",
                            "may_have_executed=true",
                            "cause=\"timeout\"");
        }
    }

    @Test
    void anErrorsBodyStaysOutOfTheLog() {
        try (var provider = new FakeProvider("acme").on("*", "*", call -> call.reply(500, call.body))) {
            assertThat(call(provider.url(), Duration.ofSeconds(10), 60).httpStatus())
                    .isEqualTo(500);
            assertThat(theLine()).contains("stage=RESPONSE", "may_have_executed=true", "HTTP 500");
        }
    }

    @Test
    void aCallThatIsTooLateToStartIsNotSent() {
        try (var provider = new FakeProvider("acme")) {
            assertThat(call(provider.url(), Duration.ofSeconds(10), -1)).isNull();
            assertThat(provider.calls("*", "*")).isEmpty();
        }
    }

    private CallReport call(String url, Duration timeout, int secondsToStart) {
        var loaded = TestAdapters.load("acme", RestAdapters.settings(url, timeout), Clock.systemUTC());
        Instant now = Instant.now();
        var call = new Call(1, CallType.SUBMIT, now, now.plusSeconds(secondsToStart), now.plusSeconds(120));
        return new CallSender(loaded.config(), loaded.adapter(), transport, null)
                .call(call, RestAdapters.instruction(Kind.CHARGE));
    }

    private String theLine() {
        assertThat(log.list).hasSize(1);
        String line = log.list.get(0).getFormattedMessage();
        assertThat(line).doesNotContain("tok_secret", FakeProvider.API_KEY);
        return line;
    }
}
