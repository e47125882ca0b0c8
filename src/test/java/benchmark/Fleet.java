package benchmark;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** Two instances of the jar, as seen through a load balancer that notices a killed one but not a frozen one. */
final class Fleet implements AutoCloseable {

    static final int SIZE = 2;

    private static final int PATIENCE_MILLIS = 5_000;

    private final List<String> arguments;
    private final Server[] started = new Server[SIZE];
    private final AtomicReferenceArray<Server> ready = new AtomicReferenceArray<>(SIZE);
    private final ThreadLocal<Line[]> lines = ThreadLocal.withInitial(() -> new Line[SIZE]);
    private int starts;

    private record Line(Server server, Wire wire) {}

    Fleet(List<String> arguments) {
        this.arguments = arguments;
        // A frozen instance would outlive a Ctrl-C.
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    void start() throws IOException, InterruptedException {
        for (int i = 0; i < SIZE; i++) {
            launch(i);
        }
        for (int i = 0; i < SIZE; i++) {
            ready.set(i, started[i].awaitReady());
        }
    }

    void killAndRestart(int instance) throws IOException, InterruptedException {
        ready.getAndSet(instance, null).close();
        ready.set(instance, launch(instance).awaitReady());
    }

    void freeze(int instance, long millis) throws IOException, InterruptedException {
        ready.get(instance).signal("STOP");
        Thread.sleep(millis);
        ready.get(instance).signal("CONT");
    }

    /** Throws if an instance has died by itself, or does not recover. */
    void awaitReady() throws InterruptedException {
        for (int i = 0; i < SIZE; i++) {
            ready.get(i).awaitReady();
        }
    }

    /** Posts to either instance, on this thread's own connection to it. */
    Wire.Message post(String path, String headers, String body) throws IOException {
        int pick = ThreadLocalRandom.current().nextInt(SIZE);
        int instance = ready.get(pick) == null ? (pick + 1) % SIZE : pick;
        Server server = ready.get(instance);
        if (server == null) {
            throw new IOException("That instance is down");
        }
        Line[] own = lines.get();
        if (own[instance] != null && !own[instance].server().equals(server)) {
            hangUp(own, instance);
        }
        if (own[instance] == null) {
            own[instance] = new Line(server, connect(server));
        }
        try {
            Wire.Message reply = own[instance].wire().exchange("POST", path, headers, body);
            if (reply.head().contains("Connection: close")) {
                hangUp(own, instance);
            }
            return reply;
        } catch (IOException e) {
            hangUp(own, instance);
            throw e;
        }
    }

    @Override
    public synchronized void close() {
        for (Server server : started) {
            if (server != null) {
                server.close();
            }
        }
    }

    private synchronized Server launch(int instance) throws IOException {
        started[instance] = new Server(arguments, Rig.OUTPUT.resolve("chaos-" + ++starts + ".log"));
        return started[instance];
    }

    private static Wire connect(Server server) throws IOException {
        var socket = new Socket();
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.connect(
                new InetSocketAddress(
                        InetAddress.getLoopbackAddress(), server.address("").getPort()),
                PATIENCE_MILLIS);
        return new Wire(socket);
    }

    private static void hangUp(Line[] own, int instance) throws IOException {
        Wire wire = own[instance].wire();
        own[instance] = null;
        wire.close();
    }
}
