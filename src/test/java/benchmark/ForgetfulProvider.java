package benchmark;

import java.util.HashMap;
import java.util.Map;

/** A {@code rest} provider that is not idempotent: it moves money for every request, so any repeat shows in its books. */
final class ForgetfulProvider implements Stub.Handler {

    private final Map<String, Entry> byReference = new HashMap<>();
    private final Map<String, Long> keptByToken = new HashMap<>();

    private record Entry(String token, String status, long amount) {}

    @Override
    public synchronized Stub.Reply answer(Wire.Message request) {
        String[] path = Wire.between(request.head(), " /", " ").split("/", -1);
        if (path.length == 1) {
            return book(
                    request.member("reference"),
                    new Entry(request.member("payment_method"), "succeeded", Shop.PRICE),
                    Shop.PRICE);
        }
        Entry known = byReference.get(path[1]);
        if (known == null) {
            return new Stub.Reply(404, "{\"code\":\"not_found\"}");
        }
        if (path.length == 2) {
            return reply(path[1], known);
        }
        return path[2].equals("refunds")
                ? book(request.member("reference"), new Entry(known.token(), "succeeded", Shop.REFUND), -Shop.REFUND)
                : book(
                        path[1],
                        new Entry(known.token(), "reverted", Shop.PRICE),
                        known.status().equals("reverted") ? 0 : -Shop.PRICE);
    }

    /** What this customer has paid, less what was given back. */
    synchronized long kept(String token) {
        return keptByToken.getOrDefault(token, 0L);
    }

    private Stub.Reply book(String reference, Entry entry, long moved) {
        byReference.put(reference, entry);
        keptByToken.merge(entry.token(), moved, Long::sum);
        return reply(reference, entry);
    }

    private static Stub.Reply reply(String reference, Entry entry) {
        return new Stub.Reply(
                200,
                "{\"reference\":\"%1$s\",\"id\":\"id_%1$s\",\"status\":\"%2$s\",\"amount\":%3$d,\"currency\":\"EUR\"}"
                        .formatted(reference, entry.status(), entry.amount()));
    }
}
