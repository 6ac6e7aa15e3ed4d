package dev.memtally.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import dev.memtally.testing.AngleLog;
import dev.memtally.testing.Inputs;
import dev.memtally.testing.Protobuf;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Writes large inputs into the folder given as the argument: two traces scaled up from the samples, and a GPU log. */
public final class LargeInputs {
    private static final Path SAMPLES = Path.of(System.getProperty("memtally.samples"));
    private static final int JSON_DUMPS = 75;
    private static final int PROTOBUF_COPIES = 20;
    private static final int PACKET = 1;
    private static final int TIMESTAMP = 8;
    private static final int LOG_REPLACEMENTS = 2_000_000;
    private static final int LIVE_OBJECTS = 5000;
    private static final List<String> TYPES = List.of("Device Memory", "Command Buffer", "Pipeline", "Image View");

    private LargeInputs() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        writeJsonTrace(folder.resolve("trace.json"));
        writeProtobufTrace(folder.resolve("trace.pftrace"));
        writeLog(folder.resolve("angle.log"));
    }

    /** The sample has one dump, and an event a line. */
    private static void writeJsonTrace(Path file) throws IOException {
        List<String> lines = new String(Inputs.unwrapped(SAMPLES.resolve("chromium-tabs.json.gz")), UTF_8)
                .lines()
                .toList();
        List<String> dump =
                lines.stream().filter(line -> line.contains("\"ph\":\"v\"")).toList();
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(lines.get(0) + "\n");
            for (int copy = 1; copy < JSON_DUMPS; copy++) {
                for (String event : dump) {
                    out.write(event.replace("\"id\":\"0x1\"", "\"id\":\"0x1" + copy + "\"")
                            .replaceFirst("\"ts\":\\d+}.*", "\"ts\":" + (1000L + copy) * 1_000_000 + "},\n"));
                }
            }
            out.write(String.join("\n", lines.subList(1, lines.size())));
        }
    }

    private static void writeProtobufTrace(Path file) throws IOException {
        byte[] sample = Inputs.unwrapped(SAMPLES.resolve("chromium-leak.pftrace.gz"));
        List<ByteString> packets =
                UnknownFieldSet.parseFrom(sample).getField(PACKET).getLengthDelimitedList();
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            for (int copy = 0; copy < PROTOBUF_COPIES; copy++) {
                for (ByteString bytes : packets) {
                    UnknownFieldSet.Builder packet = UnknownFieldSet.parseFrom(bytes).toBuilder();
                    for (long nanos : packet.build().getField(TIMESTAMP).getVarintList()) {
                        packet.clearField(TIMESTAMP);
                        packet.mergeFrom(Protobuf.message(TIMESTAMP, nanos + copy * 4_000_000_000L));
                    }
                    out.write(Protobuf.trace(packet.build()));
                }
            }
        }
    }

    /** An app that keeps replacing one of its objects, chosen at random. */
    private static void writeLog(Path file) throws IOException {
        var random = new Random(1);
        long[] totals = new long[TYPES.size()];
        long[] ids = new long[LIVE_OBJECTS];
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int step = 1; step <= LOG_REPLACEMENTS; step++) {
                int slot = random.nextInt(LIVE_OBJECTS);
                int type = slot % TYPES.size();
                long size = 4096L * (1 + slot % 61);
                String header = String.format(
                        Locale.ROOT, "%d.%03d  4321  4348 I ANGLE   : ", 1773478800 + step / 1000, step % 1000);
                if (ids[slot] != 0) {
                    totals[type] -= size;
                    out.write(header + AngleLog.callback("Free", size, TYPES.get(type), ids[slot], slot, totals[type])
                            + "\n");
                }
                ids[slot] = step;
                totals[type] += size;
                out.write(
                        header + AngleLog.callback("Allocate", size, TYPES.get(type), step, slot, totals[type]) + "\n");
            }
        }
    }
}
