package dev.memtally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.Stream;

/** A command that was run in this process. */
record Run(int status, String out, String err) {
    /** A Cobalt dump: pid 7 has 1,000 KiB resident, of which its allocators hold 600 and 200. */
    static final String DUMP = dump("media/video", 614_400);

    static String dump(String jsonName, long bytes) {
        return """
                {"process_dumps": [{"pid": 7, "process_type": 1, "os_dump": {"resident_set_kb": 1000},
                  "chrome_allocator_dumps": {
                    "%s": {"size": %d, "effective_size": %d},
                    "v8": {"size": 204800, "effective_size": 204800}}}]}
                """.formatted(jsonName, bytes, bytes);
    }

    static Run of(Object... args) {
        return withInput("", args);
    }

    static Run withInput(String input, Object... args) {
        return into(new ByteArrayOutputStream(), input, args);
    }

    static Run into(OutputStream out, String input, Object... args) {
        var err = new ByteArrayOutputStream();
        var console = new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)), out, new PrintStream(err, true, UTF_8), false);
        Status status = Main.run(console, Stream.of(args).map(String::valueOf).toList());
        return new Run(
                status.code,
                out instanceof ByteArrayOutputStream kept ? kept.toString(UTF_8) : "",
                err.toString(UTF_8));
    }

    /** With each run of spaces as one, and none at the ends. */
    List<String> lines() {
        return out.lines().map(line -> line.replaceAll(" +", " ").strip()).toList();
    }
}
