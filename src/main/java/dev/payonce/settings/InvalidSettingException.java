package dev.payonce.settings;

import java.time.Duration;

/** Stops the start. The message names the setting and never quotes its value, which may be a secret. */
public final class InvalidSettingException extends RuntimeException {

    public InvalidSettingException(String setting, String problem) {
        super(setting + " " + problem);
    }

    public static void check(boolean holds, String setting, String problem) {
        if (!holds) {
            throw new InvalidSettingException(setting, problem);
        }
    }

    /** A bare number binds as milliseconds, so the floor also catches a forgotten unit. */
    public static void checkAtLeast(Duration value, Duration floor, String setting) {
        check(
                value.compareTo(floor) >= 0,
                setting,
                "must be at least " + floor.toMillis() + "ms; give a unit, as in 10s");
    }
}
