package dev.memtally.format.recording;

import dev.memtally.format.Diagnostics;
import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.Lines;
import dev.memtally.model.Capture;
import dev.memtally.model.Mark;
import dev.memtally.model.Moment;
import dev.memtally.model.ProcessInfo;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** What only the recorder knew: the names of processes, and where the source was lost. */
public final class MarksFormat implements Format {
    @Override
    public boolean recognises(Head head) {
        return head.text().stripLeading().startsWith(MarkLines.SIGNATURE);
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        Lines lines = input.lines();
        Capture.Builder capture = Capture.builder("Recording");
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (line.stripLeading().startsWith(MarkLines.SIGNATURE)) {
                checkVersion(
                        line.stripLeading()
                                .substring(MarkLines.SIGNATURE.length())
                                .strip(),
                        input,
                        lines);
            } else if (!line.isBlank()) {
                try {
                    take(line.strip(), capture, input.diagnostics());
                } catch (IllegalArgumentException | DateTimeException | ArithmeticException damaged) {
                    input.diagnostics().warn(lines.place(), "A mark is cut off or damaged, and was left out.");
                }
            }
        }
        return capture;
    }

    @Override
    public boolean bindsItsFolder() {
        return true;
    }

    private static void checkVersion(String version, Input input, Lines lines) throws IOException {
        if (!version.equals(String.valueOf(MarkLines.VERSION))) {
            throw input.error(
                    lines.place(),
                    version.matches("[1-9]\\d{0,8}")
                            ? "this recording is of version " + version + ", and needs a later release of Memtally"
                            : "the recording's version is missing or damaged");
        }
    }

    // name  4321  com.example.game
    // gap  2027-01-02T13:26:30.25  The device was away for 12 s.
    private static void take(String line, Capture.Builder capture, Diagnostics diagnostics) {
        String[] fields = line.split("\\s+", 3);
        switch (fields[0]) {
            case MarkLines.SOURCE -> {}
            case MarkLines.NOTE ->
                diagnostics.warn(line.substring(MarkLines.NOTE.length()).strip());
            case MarkLines.NAME -> {
                String name = textOf(fields);
                capture.process(ProcessInfo.named(Integer.parseUnsignedInt(fields[1]), name));
            }
            default -> takeMark(fields, capture, diagnostics);
        }
    }

    private static void takeMark(String[] fields, Capture.Builder capture, Diagnostics diagnostics) {
        Mark.Kind kind = Stream.of(Mark.Kind.values())
                .filter(each -> MarkLines.wordFor(each).equals(fields[0]))
                .findFirst()
                .orElseThrow(IllegalArgumentException::new);
        String text = textOf(fields);
        Moment moment = Moment.UNKNOWN;
        if (!fields[1].equals(MarkLines.NO_TIME)) {
            moment = Moment.of(LocalDateTime.parse(fields[1]));
            capture.marks(List.of(new Mark(kind, moment, OptionalInt.empty(), text)));
        }
        if (kind == Mark.Kind.GAP) {
            diagnostics.lost(moment.toString(), text);
        }
    }

    private static String textOf(String[] fields) {
        if (fields.length < 3) {
            throw new IllegalArgumentException();
        }
        return fields[2];
    }
}
