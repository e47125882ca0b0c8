package benchmark;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * Two instances of the jar, as seen through a load balancer that notices a killed one, but goes on sending some requests to a frozen one. Warming up a JVM
 * costs a minute of processor time. So the one that gets killed runs without the optimizing compiler, and has the larger share
 * of the requests only when a disaster is about to strike it.
 */
final class Fleet implements AutoCloseable {

    static final String JAR = "payonce.jar";
    static final int SIZE = 2;
    static final int WARM = 0;
    static final int EXPENDABLE = 1;

    private static final int PATIENCE_MILLIS = 5_000;

    /** On busy cores the compiler would take five minutes over its work. This has an effect only for root. */
    private static final List<String> COMPILER_FIRST =
            List.of("-XX:ThreadPriorityPolicy=1", "-XX:CompilerThreadPriority=-10");

    private final List<String> arguments;
    private final Path folder;
    private final AtomicIntegerArray inFlight = new AtomicIntegerArray(SIZE);
    private final Server[] started = new Server[SIZE];
    private final AtomicReferenceArray<Server> ready = new AtomicReferenceArray<>(SIZE);
    private final ThreadLocal<Line[]> lines = ThreadLocal.withInitial(() -> new Line[SIZE]);
    private volatile int favoured = WARM;
    private int starts;

    private record Line(Server server, Wire wire) {}

    Fleet(List<String> settings, Path folder) throws IOException {
        // A copy, so that a build during the run changes nothing.
        Path jar = Files.copy(Path.of("target", JAR), folder.resolve(JAR));
        this.arguments = new ArrayList<>(List.of(
                "-Xms1g",
                "-Xmx1g",
                "-Xmn700m",
                "-XX:+UseParallelGC",
                "-XX:+UseTransparentHugePages",
                "-jar",
                jar.toString()));
        this.arguments.addAll(settings);
        this.folder = folder;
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

    /** From now on this instance gets all but one request in thirty. */
    void favour(int instance) {
        favoured = instance;
    }

    /** The shop's requests and providers' webhooks that it has yet to answer. */
    int inFlight(int instance) {
        return inFlight.get(instance);
    }

    void killAndRestart() throws IOException, InterruptedException {
        ready.getAndSet(EXPENDABLE, null).close();
        favour(WARM);
        ready.set(EXPENDABLE, launch(EXPENDABLE).awaitReady());
    }

    void freeze(int instance, long millis) throws IOException, InterruptedException {
        ready.get(instance).signal("STOP");
        favour((instance + 1) % SIZE);
        Thread.sleep(millis);
        ready.get(instance).signal("CONT");
        favour(WARM);
    }

    /** Throws if an instance has died by itself, or does not recover. */
    void awaitReady() throws InterruptedException {
        for (int i = 0; i < SIZE; i++) {
            ready.get(i).awaitReady();
        }
    }

    /** Posts to either instance, on this thread's own connection to it. */
    Wire.Message post(String path, String headers, String body) throws IOException {
        int pick = (favoured + (ThreadLocalRandom.current().nextInt(30) == 0 ? 1 : 0)) % SIZE;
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
        inFlight.incrementAndGet(instance);
        try {
            Wire.Message reply = own[instance].wire().exchange("POST", path, headers, body);
            if (reply.head().contains("Connection: close")) {
                hangUp(own, instance);
            }
            return reply;
        } catch (IOException e) {
            hangUp(own, instance);
            throw e;
        } finally {
            inFlight.decrementAndGet(instance);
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
        var command = new ArrayList<>(arguments);
        command.addAll(0, instance == WARM ? COMPILER_FIRST : List.of("-XX:TieredStopAtLevel=1"));
        started[instance] = new Server(command, folder.resolve("instance-" + instance + "-start-" + ++starts + ".log"));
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
