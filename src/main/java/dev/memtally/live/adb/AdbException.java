package dev.memtally.live.adb;

import java.io.IOException;
import java.util.Objects;

/** adb or the device did not do what was asked. The message says what to do; a recording waits, and tries again. */
public final class AdbException extends IOException {
    private static final long serialVersionUID = 1L;

    AdbException(String sentence) {
        super(sentence);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
