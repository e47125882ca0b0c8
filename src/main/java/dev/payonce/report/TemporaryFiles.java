package dev.payonce.report;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Reports on this instance's disk. They can hold personal data, so those that a killed instance left are removed. */
public final class TemporaryFiles {

    private static final String PREFIX = "payonce-report-";
    private static final Duration LEFT_OVER = Duration.ofHours(6);

    private TemporaryFiles() {}

    /** The caller deletes it. */
    public static Path create() throws IOException {
        Path file = Files.createTempFile(PREFIX, "");
        long before = file.toFile().lastModified() - LEFT_OVER.toMillis();
        File[] old = file.toFile()
                .getParentFile()
                .listFiles(other -> other.getName().startsWith(PREFIX) && other.lastModified() < before);
        for (int i = 0; old != null && i < old.length; i++) {
            old[i].delete();
        }
        return file;
    }
}
