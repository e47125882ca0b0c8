package dev.payonce.monitoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Reads the spans out of OTLP export requests, by their protobuf field numbers. */
final class Spans {

    private Spans() {}

    record Span(String trace, String id, String parent, String name, Map<String, String> tags) {}

    static List<Span> in(List<byte[]> requests) {
        return requests.stream()
                .flatMap(request -> fields(request, 1).stream())
                .flatMap(resource -> fields(resource, 2).stream())
                .flatMap(scope -> fields(scope, 2).stream())
                .map(Spans::span)
                .toList();
    }

    private static Span span(byte[] span) {
        var tags = new HashMap<String, String>();
        for (byte[] tag : fields(span, 9)) {
            tags.put(new String(field(tag, 1), UTF_8), new String(field(field(tag, 2), 1), UTF_8));
        }
        var hex = HexFormat.of();
        return new Span(
                hex.formatHex(field(span, 1)),
                hex.formatHex(field(span, 2)),
                hex.formatHex(field(span, 4)),
                new String(field(span, 5), UTF_8),
                tags);
    }

    private static byte[] field(byte[] message, int number) {
        return fields(message, number).stream().findFirst().orElse(new byte[0]);
    }

    private static List<byte[]> fields(byte[] message, int number) {
        var found = new ArrayList<byte[]>();
        for (var in = ByteBuffer.wrap(message); in.hasRemaining(); ) {
            int key = (int) varint(in);
            switch (key & 7) {
                case 0 -> varint(in);
                case 1 -> in.getLong();
                case 5 -> in.getInt();
                default -> {
                    byte[] value = new byte[(int) varint(in)];
                    in.get(value);
                    if (key >> 3 == number) {
                        found.add(value);
                    }
                }
            }
        }
        return found;
    }

    private static long varint(ByteBuffer in) {
        byte next = in.get();
        return next >= 0 ? next : (next & 0x7f) | (varint(in) << 7);
    }
}
