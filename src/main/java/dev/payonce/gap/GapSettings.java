package dev.payonce.gap;

import static dev.payonce.settings.InvalidSettingException.checkAtLeast;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param repeatWindow for how long after a gap a new request may be the repeat of a lost one
 * @param snapshotRestored any label; one that the database has not seen declares a gap
 */
@ConfigurationProperties(prefix = "payonce.gaps", ignoreUnknownFields = false)
record GapSettings(
        @DefaultValue("15m") Duration repeatWindow,
        @Nullable String snapshotRestored) {

    GapSettings {
        snapshotRestored = snapshotRestored == null || snapshotRestored.isBlank() ? null : snapshotRestored.strip();
    }

    void validate() {
        checkAtLeast(repeatWindow, Duration.ofSeconds(1), "payonce.gaps.repeat-window");
    }
}
