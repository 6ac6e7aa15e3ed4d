package dev.memtally.format.recording;

import dev.memtally.model.Mark;
import dev.memtally.model.Moment;
import java.time.format.DateTimeFormatter;
import java.util.Optional;

/** Writes the lines of a marks file: a word, then fields, all parted by tabs. {@link MarksFormat} reads them. */
public final class MarkLines {
    static final String SIGNATURE = "memtally recording ";
    static final int VERSION = 1;
    static final String SOURCE = "source";
    static final String NAME = "name";
    static final String NOTE = "note";
    static final String NO_TIME = "-";

    public static final String HEADER = SIGNATURE + VERSION + "\n";

    private MarkLines() {}

    public static String source(String title) {
        return line(SOURCE, title);
    }

    /** What {@link #source} was given, from the text of a marks file. */
    public static Optional<String> sourceIn(String marks) {
        return marks.lines()
                .filter(line -> line.startsWith(SOURCE + "\t"))
                .map(line -> line.substring(SOURCE.length() + 1))
                .findFirst();
    }

    public static String name(long pid, String name) {
        return line(NAME + "\t" + pid, name);
    }

    public static String note(String sentence) {
        return line(NOTE, sentence);
    }

    /** A moment that is not on the wall clock is written as unknown. */
    public static String mark(Mark.Kind kind, Moment moment, String sentence) {
        String time = moment.clock() == Moment.Clock.WALL
                ? DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(moment.dateTime())
                : NO_TIME;
        return line(wordFor(kind) + "\t" + time, sentence);
    }

    /** These words are in users' files, so they do not follow the names of the constants. */
    static String wordFor(Mark.Kind kind) {
        return switch (kind) {
            case PROCESS_START -> "start";
            case PROCESS_END -> "end";
            case FAILED_ALLOCATION -> "failure";
            case GAP -> "gap";
            case RECONNECT -> "reconnect";
        };
    }

    private static String line(String start, String text) {
        return start + "\t" + text.replaceAll("\\p{Cc}", " ") + "\n";
    }
}
