package dev.payonce.http;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.util.StreamUtils;

/** Where the body of a 200 goes if it may be too large for memory. The response's own body is then empty. */
public record Download(Path file, long maxBytes) {

    /** Replaces the file's content. Returns false if the body is too long. */
    boolean save(InputStream body) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            return StreamUtils.copyRange(body, out, 0, maxBytes) <= maxBytes;
        }
    }
}
