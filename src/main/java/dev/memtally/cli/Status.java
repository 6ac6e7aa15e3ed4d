package dev.memtally.cli;

/** How a command ends. */
enum Status {
    DONE(0),
    CHECK_FAILED(1),
    /** Bad usage, an input that cannot be read or an output that cannot be written. */
    ERROR(2);

    final int code;

    Status(int code) {
        this.code = code;
    }
}
