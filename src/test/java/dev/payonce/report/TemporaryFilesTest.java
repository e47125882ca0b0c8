package dev.payonce.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;

class TemporaryFilesTest {

    @Test
    void aFileThatAKilledInstanceLeftIsRemovedAndOneInUseIsNot() throws IOException {
        Path inUse = TemporaryFiles.create();
        Path left = Files.setLastModifiedTime(TemporaryFiles.create(), FileTime.fromMillis(1000));

        Files.delete(TemporaryFiles.create());

        assertThat(left).doesNotExist();
        assertThat(Files.deleteIfExists(inUse)).isTrue();
    }
}
