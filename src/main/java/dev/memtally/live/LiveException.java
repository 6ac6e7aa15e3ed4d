package dev.memtally.live;

import java.io.IOException;
import java.util.Objects;

/** A recording cannot start or go on. The message tells the user why and what to do, in whole sentences. */
public final class LiveException extends IOException {
    private static final long serialVersionUID = 1L;

    public LiveException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
