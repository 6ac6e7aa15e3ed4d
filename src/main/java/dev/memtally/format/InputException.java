package dev.memtally.format;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** An input cannot be read. The message is one sentence for the user: file, place and cause. */
public final class InputException extends IOException {
    private static final long serialVersionUID = 1L;

    public InputException(String file, String cause) {
        super(file + ": " + cause + (cause.endsWith(".") ? "" : "."));
    }

    /** The place is such as {@code line 3} or {@code byte 1,024}. */
    public InputException(String file, String place, String cause) {
        this(file + ", " + place, cause);
    }

    /** Puts a failure of the file system into words. */
    public static InputException of(String file, IOException failure) {
        return failure instanceof InputException clear ? clear : new InputException(file, causeOf(failure));
    }

    /** No format claims the file. */
    public static InputException unrecognised(String file) {
        return new InputException(
                file,
                "not a format that Memtally reads, which are Chromium traces and heap profiles, Cobalt dumps, logcat, "
                        + "Android's memory reports and Fuchsia captures");
    }

    /** Why a file could not be read or written, without the file's name. */
    public static String causeOf(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, "the system reported an error");
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
