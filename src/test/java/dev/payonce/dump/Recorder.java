package dev.payonce.dump;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Calls the service that makes a dump, and takes notes for its {@link Transcript}. */
final class Recorder {

    private final List<Transcript.Request> requests = new ArrayList<>();
    private final List<String> shown = new ArrayList<>();
    private Api api;

    void connect(Api instance) {
        api = instance;
    }

    Api api() {
        return api;
    }

    Api.Reply pay(Object body) {
        return post("/v1/payments", body);
    }

    Api.Reply post(String path, Object body) {
        return post(path, body, Api.bearer("shop"), "wait=30");
    }

    /** Does not wait for the outcome. */
    Api.Reply start(String path, Object body) {
        return post(path, body, Api.bearer("shop"), "respond-async");
    }

    Api.Reply post(String path, Object body, String authorization, String prefer) {
        String key = "key-" + requests.size();
        Api.Reply reply =
                api.post(path, body, "Authorization", authorization, "Idempotency-Key", key, "Prefer", prefer);
        requests.add(new Transcript.Request(path, authorization, key, Api.JSON.readTree(body.toString()), reply.id()));
        return reply;
    }

    /** An admin's action that takes no idempotency key. */
    Api.Reply operate(String path, String body) {
        Api.Reply reply = api.post("/v1/ops" + path, body, "Authorization", Api.basic("admin"));
        assertThat(reply.status()).as(reply.body()).isLessThan(300);
        return reply;
    }

    /** Later releases must answer these paths as this one does. Give only what no timer changes within minutes. */
    void show(String... paths) {
        shown.addAll(List.of(paths));
    }

    /** As its client and as an operator see it. */
    void show(Api.Reply payment) {
        show("/v1/payments/" + payment.id(), "/v1/ops/payments/" + payment.id());
    }

    List<Transcript.Request> requests() {
        return requests;
    }

    Map<String, JsonNode> answers() {
        var answers = new LinkedHashMap<String, JsonNode>();
        for (String path : shown) {
            Api.Reply reply = Transcript.get(api, path);
            assertThat(reply.status()).as(path + " " + reply.body()).isEqualTo(200);
            assertThat(reply.body()).as(path).doesNotContain("{\"data\":[]");
            answers.put(path, reply.json().asObject().without("as_of")); // it tells the time of asking
        }
        return answers;
    }
}
