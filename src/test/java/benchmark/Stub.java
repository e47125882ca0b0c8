package benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A provider, or a client's webhook, with a thread for each connection. */
final class Stub implements AutoCloseable {

    private final ServerSocket listener = new ServerSocket(0, 8192, InetAddress.getLoopbackAddress());
    private final ExecutorService connections = Executors.newCachedThreadPool(Stub::thread);
    private final Handler handler;

    interface Handler {
        Reply answer(Wire.Message request) throws InterruptedException;
    }

    record Reply(int status, String body) {}

    Stub(Handler handler) throws IOException {
        this.handler = handler;
        daemon(this::accept);
    }

    /** Says that the charge succeeded. */
    static Reply succeed(Wire.Message request) {
        return charge(reference(request), "succeeded");
    }

    static String reference(Wire.Message request) {
        String inPath = Wire.between(request.head(), " /charges/", " ");
        return inPath.isEmpty() ? request.member("reference") : inPath.replace("/revert", "");
    }

    static Reply charge(String reference, String status) {
        String id = "ch_" + UUID.nameUUIDFromBytes(reference.getBytes(UTF_8));
        return new Reply(
                200,
                "{\"reference\":\"" + reference + "\",\"id\":\"" + id + "\",\"status\":\"" + status
                        + "\",\"amount\":1999,\"currency\":\"EUR\"}");
    }

    static Thread daemon(Runnable task) {
        Thread thread = thread(task);
        thread.start();
        return thread;
    }

    private static Thread thread(Runnable task) {
        var thread = new Thread(null, task, "benchmark", 256 * 1024);
        thread.setDaemon(true);
        return thread;
    }

    String url() {
        return "http://127.0.0.1:" + listener.getLocalPort();
    }

    private void accept() {
        try {
            while (true) {
                Socket socket = listener.accept();
                connections.execute(() -> serve(socket));
            }
        } catch (IOException closed) {
            // The scenario is over.
        }
    }

    private void serve(Socket socket) {
        try (var wire = new Wire(socket)) {
            while (true) {
                Reply reply = handler.answer(wire.read());
                wire.write("HTTP/1.1 " + reply.status() + " -\r\n", reply.body());
            }
        } catch (IOException | InterruptedException gone) {
            // The caller hung up.
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        connections.shutdownNow();
    }
}
