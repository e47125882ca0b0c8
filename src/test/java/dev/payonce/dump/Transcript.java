package dev.payonce.dump;

import dev.payonce.testing.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * What the world outside knew when a dump was made, and its database cannot tell. It lies beside the dump, from 0.2.0 on.
 *
 * @param requests every request that had an idempotency key
 * @param answers what the release answered to a GET of each path, just before the dump
 * @param lost a payment that its provider has reported and the database lacks, with the id that its repeat must get
 * @param personal texts about payers that the dump holds, and that an erasure must take out
 */
public record Transcript(
        List<Request> requests,
        Map<String, JsonNode> answers,
        Request lost,
        String workingKey,
        String revokedKey,
        String report,
        List<String> personal) {

    /** A POST, and the id in its answer. */
    public record Request(String path, String authorization, String key, JsonNode body, String id) {

        public Api.Reply send(Api api) {
            return api.post(
                    path, body, "Authorization", authorization, "Idempotency-Key", key, "Prefer", "respond-async");
        }
    }

    public static Transcript of(Path dump) {
        return Api.JSON.readValue(fileOf(dump), Transcript.class);
    }

    /** As an admin for the operator API, or else as the client {@code shop}. */
    static Api.Reply get(Api api, String path) {
        return api.get(path, "Authorization", path.startsWith("/v1/ops") ? Api.basic("admin") : Api.bearer("shop"));
    }

    /** Each request and each answer begins a line. */
    void writeBeside(Path dump) throws IOException {
        String json = Api.JSON.writeValueAsString(this);
        Files.writeString(fileOf(dump), json.replaceAll("\\{\"path\":|\"/v1/[^\"]*\":|\"lost\":", "\n$0") + "\n");
    }

    private static Path fileOf(Path dump) {
        return dump.resolveSibling(dump.getFileName().toString().replace(".sql", ".json"));
    }
}
