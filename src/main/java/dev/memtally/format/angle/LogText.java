package dev.memtally.format.angle;

import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.InputException;
import dev.memtally.format.Lines;
import dev.memtally.format.Source;
import dev.memtally.model.Limits;
import dev.memtally.model.gpu.GpuLog;
import dev.memtally.model.gpu.GpuLog.LogLine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.commons.io.ByteOrderMark;

/** Reads lines of a log again. It remembers where a line starts every so often, and in a plain file seeks there. */
final class LogText implements GpuLog.Text {
    private static final long BYTES_BETWEEN_LANDMARKS = 200_000;
    private static final int MAX_SHOWN_CHARS = 5_000;

    private final Source source;
    private final TreeMap<Long, Long> offsetsByLine = new TreeMap<>(Map.of(1L, 0L));
    private long lastOffset;

    LogText(Source source) {
        this.source = source;
    }

    /** The offset is in the unpacked UTF-8 text. */
    synchronized void noteLineStart(long lineNumber, long offset) {
        if (offset - lastOffset >= BYTES_BETWEEN_LANDMARKS) {
            offsetsByLine.put(lineNumber, offset);
            lastOffset = offset;
        }
    }

    @Override
    public List<LogLine> linesAround(long lineNumber, int radius) throws IOException {
        if (!source.canReopen()) {
            return List.of();
        }
        long first = Math.max(1, lineNumber - radius);
        Map.Entry<Long, Long> landmark = landmarkBefore(first);
        var found = new ArrayList<LogLine>();
        try (Input input = Input.open(source);
                InputStream text = from(input, landmark.getValue())) {
            var lines = new Lines(text);
            for (long number = landmark.getKey(); number <= lineNumber + radius; number++) {
                String line = lines.next();
                if (line == null) {
                    break;
                }
                if (number >= first) {
                    found.add(new LogLine(number, shown(line)));
                }
            }
        } catch (IOException failure) {
            throw InputException.of(source.name(), failure);
        } catch (Limits.ExceededException limit) {
            throw new InputException(source.name(), String.valueOf(limit.getMessage()));
        }
        return found;
    }

    private synchronized Map.Entry<Long, Long> landmarkBefore(long lineNumber) {
        return Objects.requireNonNull(offsetsByLine.floorEntry(lineNumber));
    }

    private InputStream from(Input input, long offset) throws IOException {
        int textStart = source.file().isPresent() ? textStart(source.file().get(), input.head()) : -1;
        if (textStart < 0) {
            InputStream unwrapped = input.stream();
            unwrapped.skipNBytes(offset);
            return unwrapped;
        }
        SeekableByteChannel file = Files.newByteChannel(source.file().get());
        return Channels.newInputStream(file.position(textStart + offset));
    }

    /** Where in a file its text starts; -1 if the text is packed or in another encoding. */
    private static int textStart(Path file, Head text) throws IOException {
        int length = text.bytes().length;
        int markLength = ByteOrderMark.UTF_8.length();
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] raw = stream.readNBytes(markLength + length);
            for (int start : new int[] {0, markLength}) {
                if (raw.length >= start + length
                        && Arrays.equals(raw, start, start + length, text.bytes(), 0, length)) {
                    return start;
                }
            }
        }
        return -1;
    }

    private static String shown(String line) {
        String cut = line.length() > MAX_SHOWN_CHARS ? line.substring(0, MAX_SHOWN_CHARS) + "…" : line;
        return cut.indexOf('\033') < 0 ? cut : cut.replaceAll("\033\\[[0-9;]*m", "");
    }
}
