package dev.memtally.live.adb;

import static dev.memtally.model.Mark.Kind.GAP;
import static dev.memtally.model.Mark.Kind.RECONNECT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Mark;
import dev.memtally.model.Moment;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LogSplicerTest {
    private static final long START_NANOS = 1_773_482_400L * Moment.NANOS_PER_SECOND;
    private static final Moment LATER = new Moment(Moment.Clock.WALL, 2 * START_NANOS);

    private record Entry(long nanos, String message) {
        String line() {
            return "         " + BigDecimal.valueOf(nanos / 1000, 6) + "  4321  4348 I ANGLE   : " + message + "\n";
        }
    }

    private static final class Spliced implements LogSplicer.Output {
        final LogSplicer splicer = new LogSplicer(this);
        final StringBuilder text = new StringBuilder();
        final List<Mark.Kind> marks = new ArrayList<>();

        @Override
        public void lines(byte[] lines, Moment last) {
            text.append(new String(lines, UTF_8));
        }

        @Override
        public void mark(Mark.Kind kind, Moment moment, String sentence) {
            marks.add(kind);
        }

        @Override
        public void reporter(long pid) {}

        void stream(String... pieces) throws IOException {
            for (String piece : pieces) {
                splicer.accept(piece.getBytes(UTF_8), piece.getBytes(UTF_8).length);
            }
            splicer.interrupted();
        }
    }

    @Property(tries = 200, seed = "4")
    void everyLineArrivesOnceWhereverStreamsBreak(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        var ring = new ArrayList<Entry>();
        long[] steps = {0, 0, 1, 999, 1_000_000, 250_000_000, 1_000_000_000};
        for (long nanos = START_NANOS; ring.size() < 80; nanos += steps[random.nextInt(steps.length)]) {
            ring.add(new Entry(nanos, "é" + random.nextInt(2)));
        }
        var spliced = new Spliced();
        for (int drops = 6; drops >= 0; drops--) {
            String time = spliced.splicer.hasLines()
                    ? spliced.splicer.resumeTime(LATER).orElseThrow()
                    : "0";
            long since = new BigDecimal(time).movePointRight(9).longValueExact();
            List<Entry> due = ring.stream().filter(entry -> entry.nanos > since).toList();
            byte[] bytes = ("--------- beginning of main\n" + textOf(due)).getBytes(UTF_8);
            int end = drops == 0 ? bytes.length : random.nextInt(bytes.length);
            for (int at = 0, length; at < end; at += length) {
                length = Math.min(end - at, 1 + random.nextInt(300));
                spliced.splicer.accept(Arrays.copyOfRange(bytes, at, at + length), length);
            }
            spliced.splicer.interrupted();
        }
        assertThat(spliced.text.toString()).isEqualTo(textOf(ring));
    }

    @Test
    void resumesASecondBeforeTheLastWholeLine() throws IOException {
        var spliced = new Spliced();
        spliced.stream(line(0, "a"), line(5000, "b"), line(9000, "cut").strip());

        assertThat(spliced.splicer.resumeTime(LATER)).contains("1773482404.000000000");
    }

    @Test
    void nothingIsLostIfTheLastLineComesAgainThoughOlderOnesDoNot() throws IOException {
        var spliced = new Spliced();
        spliced.stream(line(0, "a"), line(1, "b"));
        spliced.stream(line(1, "b"));

        assertThat(spliced.marks).containsExactly(RECONNECT);
    }

    @Test
    void anOldLineOfAQuieterBufferDoesNotHideAGap() throws IOException {
        var spliced = new Spliced();
        spliced.stream(line(0, "of the system buffer"), line(1, "b"));
        spliced.stream(line(0, "of the system buffer"), line(9, "x"));

        assertThat(spliced.marks).containsExactly(GAP);
        assertThat(spliced.text.toString()).isEqualTo(line(0, "of the system buffer") + line(1, "b") + line(9, "x"));
    }

    @Test
    void aClockThatWasSetBackNeitherLosesNorDoublesLines() throws IOException {
        String[] ring = {line(60_000, "a"), line(70_000, "b"), line(5000, "c"), line(5001, "d")};
        var spliced = new Spliced();
        spliced.stream(ring[0], ring[1], ring[2]);
        assertThat(spliced.splicer.resumeTime(LATER)).isEmpty();

        spliced.splicer.rehearse(new ByteArrayInputStream(String.join("", ring).getBytes(UTF_8)));
        spliced.stream(ring);

        assertThat(spliced.marks).containsExactly(RECONNECT);
        assertThat(spliced.text.toString()).isEqualTo(String.join("", ring));
    }

    @Test
    void dropsComplaintsAndEndlessLines() throws IOException {
        var spliced = new Spliced();
        spliced.stream(line(0, "a"), "x".repeat(1 << 20) + "\n", "logcat: Unexpected EOF!\n", line(1, "b"));

        assertThat(spliced.text.toString()).isEqualTo(line(0, "a") + line(1, "b"));
    }

    private static String line(long millis, String message) {
        return new Entry(START_NANOS + millis * 1_000_000, message).line();
    }

    private static String textOf(List<Entry> entries) {
        return entries.stream().map(Entry::line).collect(Collectors.joining());
    }
}
