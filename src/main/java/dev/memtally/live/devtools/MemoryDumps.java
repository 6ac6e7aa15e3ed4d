package dev.memtally.live.devtools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;

/**
 * Takes a detailed dump as a trace of its own. A browser hands a trace over only when it ends, and between dumps this
 * leaves it free of the cost of tracing.
 */
final class MemoryDumps {
    /** Without an empty list of triggers, the browser would add periodic dumps to the one that is asked for. */
    private static final String START = """
            {"transferMode": "ReturnAsStream", "streamFormat": "proto", "traceConfig": {
              "includedCategories": ["disabled-by-default-memory-infra"], "excludedCategories": ["*"],
              "memoryDumpConfig": {"triggers": []}}}""";

    private static final int PIECE_BYTES = 1 << 20;
    private static final int MAX_TRACE_BYTES = 1 << 30;

    private MemoryDumps() {}

    /** This may take seconds the first time, so a dump's moment is after it. */
    static void start(Connection browser) throws IOException, InterruptedException {
        browser.call("Tracing.start", START);
    }

    static byte[] takeAndEnd(Connection browser) throws IOException, InterruptedException {
        browser.call("Tracing.requestMemoryDump", "{\"levelOfDetail\": \"detailed\"}");
        browser.call("Tracing.end", "{}");
        String stream = browser.awaitTraceEnd().text("/params/stream");
        if (!stream.matches("[\\w.:-]+")) {
            throw new Connection.Refusal("it does not hand traces over as a stream");
        }
        String handle = "\"handle\": \"" + stream + "\"";
        var trace = new ByteArrayOutputStream();
        Message piece;
        do {
            piece = browser.call("IO.read", "{" + handle + ", \"size\": " + PIECE_BYTES + "}");
            trace.writeBytes(bytesOf(piece));
            if (trace.size() > MAX_TRACE_BYTES) {
                throw new Connection.Refusal("its dump is larger than the limit of 1 GiB");
            }
        } while (!piece.isTrue("/result/eof"));
        browser.call("IO.close", "{" + handle + "}");
        return trace.toByteArray();
    }

    private static byte[] bytesOf(Message piece) throws IOException {
        String data = piece.text("/result/data");
        try {
            return piece.isTrue("/result/base64Encoded") ? Base64.getDecoder().decode(data) : data.getBytes(UTF_8);
        } catch (IllegalArgumentException damaged) {
            throw new Connection.Refusal("its trace is damaged");
        }
    }
}
