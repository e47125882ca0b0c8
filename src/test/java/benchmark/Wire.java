package benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.net.Socket;
import java.util.Locale;

/** Just enough HTTP/1.1, so that the load and the stub take little of the processor from what is measured. */
final class Wire implements AutoCloseable {

    private final Socket socket;
    private final byte[] buffer = new byte[4096];
    private String unread = "";

    record Message(String head, String body) {

        int status() {
            return Integer.parseInt(head, 9, 12, 10);
        }

        /** The first JSON string member of this name. */
        String member(String name) {
            return between(body, "\"" + name + "\":\"", "\"");
        }
    }

    Wire(Socket socket) throws IOException {
        this.socket = socket;
        socket.setTcpNoDelay(true);
    }

    /** Empty if {@code open} is not there. */
    static String between(String text, String open, String close) {
        int start = text.indexOf(open);
        return start < 0 ? "" : text.substring(start + open.length(), text.indexOf(close, start + open.length()));
    }

    Message exchange(String method, String path, String headers, String body) throws IOException {
        write(method + " " + path + " HTTP/1.1\r\nHost: localhost\r\n" + headers, body);
        return read();
    }

    void write(String head, String body) throws IOException {
        String type = head.contains("Content-Type") ? "" : "Content-Type: application/json\r\n";
        send(head + type + "Content-Length: " + body.length() + "\r\n\r\n" + body);
    }

    void send(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(ISO_8859_1));
    }

    Message read() throws IOException {
        String head = until("\r\n\r\n");
        String lower = head.toLowerCase(Locale.ROOT);
        if (!lower.contains("transfer-encoding: chunked")) {
            String length = between(lower, "content-length: ", "\r");
            return new Message(head, take(length.isEmpty() ? 0 : Integer.parseInt(length)));
        }
        var body = new StringBuilder();
        int size;
        do {
            size = Integer.parseInt(until("\r\n").strip(), 16);
            body.append(take(size + 2), 0, size);
        } while (size > 0);
        return new Message(head, body.toString());
    }

    private String until(String end) throws IOException {
        while (!unread.contains(end)) {
            fill();
        }
        return take(unread.indexOf(end) + end.length());
    }

    private String take(int length) throws IOException {
        while (unread.length() < length) {
            fill();
        }
        String taken = unread.substring(0, length);
        unread = unread.substring(length);
        return taken;
    }

    private void fill() throws IOException {
        int read = socket.getInputStream().read(buffer);
        if (read < 0) {
            throw new EOFException();
        }
        unread += new String(buffer, 0, read, ISO_8859_1);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
