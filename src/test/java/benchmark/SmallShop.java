package benchmark;

import static benchmark.Benchmark.print;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Three shops side by side, each with a payment every 3 s, a healthy fallback, and a provider that hangs for 10 minutes. */
final class SmallShop {

    private static final Duration GAP = Duration.ofSeconds(3);
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final int BEFORE = 20;
    private static final int DURING = 200;
    private static final int AFTER = 40;

    private record Purchase(boolean hurt, String provider) {}

    private SmallShop() {}

    static void run(Rig rig) throws Exception {
        rig.database("shop");
        var shops = List.of(
                new Shop("hung", "Every call hangs", 0, false),
                new Shop("cold", "The same, with no history", BEFORE, false),
                new Shop("sly", "Only charges hang", 0, true));
        var settings = new ArrayList<String>();
        for (Shop shop : shops) {
            for (String setting : List.of(
                    "type=rest",
                    "idempotent=true",
                    "api-key=stub",
                    "base-url=" + rig.stub(shop).url())) {
                settings.add("payonce.providers." + shop.provider + "." + setting);
            }
        }
        Server payonce = rig.payonce("shop", rig.stub(Stub::succeed), settings.toArray(String[]::new));
        buy(payonce, "\"provider\":\"acme\""); // the first request is slow by itself
        long start = System.nanoTime();
        for (int n = 0; n < BEFORE + DURING + AFTER; n++) {
            Thread.sleep(Math.max(0, (start + n * GAP.toNanos() - System.nanoTime()) / 1_000_000));
            for (Shop shop : shops) {
                shop.serve(payonce, n);
            }
        }
        shops.forEach(Shop::report);
    }

    private static Purchase buy(Server payonce, String route) {
        String key = UUID.randomUUID().toString();
        String body = "{\"amount\":1999,\"currency\":\"EUR\",\"payment_method\":\"tok\"," + route + "}";
        long began = System.nanoTime();
        try {
            var reply =
                    payonce.call("POST", "/v1/payments", Server.AS_CLIENT + "Idempotency-Key: " + key + "\r\n", body);
            boolean waited = System.nanoTime() - began > PATIENCE.toNanos();
            return new Purchase(waited || !reply.member("status").equals("SUCCEEDED"), reply.member("provider"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A shop's customers and its provider, which answers in 200 ms while it is well. */
    private static final class Shop implements Stub.Handler {

        private final String provider;
        private final String title;
        private final int firstCustomer;
        private final boolean onlyCharges;
        private final List<CompletableFuture<Purchase>> purchases = new ArrayList<>();
        private final AtomicInteger probes = new AtomicInteger();
        private volatile boolean hung;

        Shop(String provider, String title, int firstCustomer, boolean onlyCharges) {
            this.provider = provider;
            this.title = title;
            this.firstCustomer = firstCustomer;
            this.onlyCharges = onlyCharges;
        }

        void serve(Server payonce, int n) {
            hung = n >= BEFORE && n < BEFORE + DURING;
            if (n >= firstCustomer) {
                String route = "\"provider\":\"" + provider
                        + "\",\"fallbacks\":[{\"provider\":\"acme\",\"payment_method\":\"tok\"}]";
                purchases.add(CompletableFuture.supplyAsync(() -> buy(payonce, route), Stub::daemon));
            }
        }

        @Override
        public Stub.Reply answer(Wire.Message request) throws InterruptedException {
            boolean charge = request.head().startsWith("POST /charges ");
            if (Stub.reference(request).matches("po_0+")) {
                probes.incrementAndGet();
            }
            Thread.sleep(hung && (charge || !onlyCharges) ? 60_000 : 200);
            return charge ? Stub.succeed(request) : new Stub.Reply(404, "{\"code\":\"not_found\"}");
        }

        void report() {
            List<Purchase> since = purchases.stream()
                    .skip(BEFORE - firstCustomer)
                    .map(CompletableFuture::join)
                    .toList();
            String back = IntStream.range(0, AFTER)
                    .filter(n -> since.get(DURING + n).provider().equals(provider))
                    .mapToObj(n -> "used again after " + n * GAP.toSeconds() + " s")
                    .findFirst()
                    .orElse("not used again within " + AFTER * GAP.toSeconds() + " s");
            long hurt = since.stream().filter(Purchase::hurt).count();
            print("%-26s %d of %d customers hurt, %d probes, %s", title, hurt, DURING, probes.get(), back);
        }
    }
}
