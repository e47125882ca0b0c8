package benchmark;

import dev.payonce.testing.Api;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The shop's webhook. An event that comes again has the same id, and so counts once. */
final class ShopEvents implements Stub.Handler {

    final Tally types = new Tally();
    final Tally failures = new Tally();
    final Tally payments = new Tally();

    private final Map<String, List<Event>> bySubject = new ConcurrentHashMap<>();

    private record Event(String id, String type) {}

    @Override
    public Stub.Reply answer(Wire.Message request) {
        JsonNode json = Api.JSON.readTree(request.body());
        var event = new Event(
                json.path("id").asString(), json.path("type").asString().intern());
        if (event.type().endsWith(".unknown")) {
            types.add(event.type());
        } else {
            bySubject.compute(json.at("/data/id").asString(), (subject, had) -> {
                if (had != null && had.contains(event)) {
                    types.add("second copies");
                    return had;
                }
                count(event, json.path("data"));
                return had == null
                        ? List.of(event)
                        : Stream.concat(had.stream(), Stream.of(event)).toList();
            });
        }
        return new Stub.Reply(200, "{}");
    }

    /** The operations that had an event other than {@code unknown}. */
    Set<String> subjects() {
        return bySubject.keySet();
    }

    List<String> typesOf(String subject) {
        return bySubject.getOrDefault(subject, List.of()).stream()
                .map(Event::type)
                .toList();
    }

    private void count(Event event, JsonNode data) {
        types.add(event.type());
        if (data.hasNonNull("failure")) {
            failures.add(event.type().replace(".failed", "s ")
                    + data.at("/failure/code").asString(""));
        }
        if (event.type().equals("payment.succeeded")) {
            payments.add("at " + data.path("provider").asString(""));
            if (data.path("attempts").size() > 1) {
                payments.add("rescued after being "
                        + data.at("/attempts/0/failure/code").asString(""));
            }
        }
    }
}
