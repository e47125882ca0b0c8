package dev.payonce.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.standardwebhooks.Webhook;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Webhooks and health probes are not refused over headers that they do not use. */
class OpenPathsTest extends SharedService {

    /** The first two are adyen:secret and admin:wrong. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Authorization: Basic YWR5ZW46c2VjcmV0",
                "Authorization: Basic YWRtaW46d3Jvbmc=",
                "Authorization: Basic !!",
                "Authorization: Bearer of-a-proxy",
                "X-Client-City: Łódź"
            })
    void aSignedWebhookAndAProbeGetIn(String header) throws Exception {
        FakeProvider provider = provider("unpolled");
        provider.on(token, "charge", call -> call.reply(200, call.execute().put("status", "pending")));
        String id = api.start(Api.payment("unpolled", token));
        api.until("/v1/payments/" + id, reply -> !reply.text("provider_id").isEmpty());
        String body = Api.JSON
                .createObjectNode()
                .put("type", "charge.updated")
                .set("data", provider.entry(token, "charge").put("status", "succeeded"))
                .toString();
        long now = Instant.now().getEpochSecond();
        String signed =
                "%s\r\nContent-Type: application/json\r\nwebhook-id: %s\r\nwebhook-timestamp: %d\r\nwebhook-signature: %s"
                        .formatted(header, key, now, new Webhook(FakeProvider.SECRET).sign(key, now, body));

        assertThat(status("POST /v1/webhooks/unpolled", signed, body + " ")).isEqualTo("401");
        assertThat(status("POST /v1/webhooks/unpolled", signed, body)).isEqualTo("200");
        api.reaches(id, "SUCCEEDED");
        assertThat(status("GET /actuator/health/liveness", header, "")).isEqualTo("200");
        assertThat(status("GET /v3/api-docs", header, "")).isEqualTo("200");
    }

    @Test
    void aWrongPathTellsNothingToAStranger() {
        assertThat(api.get("/v1/payment", "Authorization", "Bearer wrong").status())
                .isEqualTo(401);
        assertThat(api.get("/v1/payment", "Authorization", Api.basic("viewer")).status())
                .isEqualTo(404);
        assertThat(api.get("/actuator/prometheus", "Authorization", "").status())
                .isEqualTo(401);
    }

    /** On a socket, since the JDK's client sends no header in UTF-8. */
    private static String status(String request, String headers, String body) throws Exception {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), api.port())) {
            socket.setSoTimeout((int) Api.PATIENCE.toMillis());
            socket.getOutputStream()
                    .write("%s HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: %d\r\n%s\r\n\r\n%s"
                            .formatted(request, body.length(), headers, body)
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8).substring(9, 12);
        }
    }
}
