package dev.memtally.cli;

import dev.memtally.analysis.series.TimeAxis;
import dev.memtally.model.Capture;
import dev.memtally.model.Moment;
import dev.memtally.model.Timeline;
import dev.memtally.model.Unit;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A moment of a capture, as the user names it. */
interface When {
    String HELP = "an index from 0, first, last, seconds from the start (12s) or a time of day (14:00:03)";

    When FIRST = capture -> 0;
    When LAST = capture -> capture.timeline().size() - 1;

    /** The step of the capture's timeline, which must not be empty. A time means the last step at or before it. */
    int stepIn(Capture capture);

    final class Converter implements ITypeConverter<When> {
        @Override
        public When convert(String given) {
            String text = given.toLowerCase(Locale.ROOT);
            if (text.equals("first") || text.equals("last")) {
                return text.equals("first") ? FIRST : LAST;
            }
            if (text.matches("\\d{1,9}")) {
                return capture -> snapshot(capture, Integer.parseInt(text));
            }
            if (text.matches("\\d{1,9}(\\.\\d+)? ?s")) {
                long nanos = new BigDecimal(text.replaceFirst(" ?s", ""))
                        .movePointRight(9)
                        .longValue();
                return capture -> stepAt(capture, startOf(capture).nanos() + nanos, given);
            }
            try {
                LocalTime time = LocalTime.parse(text);
                return capture -> stepAt(capture, timeOfDay(capture, time), given);
            } catch (DateTimeParseException notTime) {
                throw new TypeConversionException("'" + given + "' is not " + HELP);
            }
        }

        private static int snapshot(Capture capture, int index) {
            int count = capture.snapshots().size();
            if (index >= count) {
                String advice =
                        capture.gpuLog().isPresent() ? " For a moment of the log give a time, such as 12.5s." : "";
                throw new CommandException(capture.name() + " has no snapshot with index " + index + "; it has "
                        + (count == 1
                                ? "only index 0."
                                : Unit.countOf(count, "snapshot") + ", with indexes 0 to " + (count - 1) + ".")
                        + advice);
            }
            return capture.timeline().stepOfSnapshot(index);
        }

        /** In a capture that passes midnight, an earlier time than its start is on the next day. */
        private static long timeOfDay(Capture capture, LocalTime time) {
            Moment start = startOf(capture);
            if (start.clock().isStopwatch()) {
                throw new CommandException(
                        capture.name() + " has no times of day; give seconds from its start, such as 12.5s.");
            }
            LocalDateTime sameDay = start.dateTime().with(time);
            LocalDateTime end = capture.timeline().moment(LAST.stepIn(capture)).dateTime();
            boolean isNextDay =
                    sameDay.isBefore(start.dateTime()) && !sameDay.plusDays(1).isAfter(end);
            return Moment.of(isNextDay ? sameDay.plusDays(1) : sameDay).nanos();
        }

        /** A time that was rounded to the second may lie just outside the capture. */
        private static int stepAt(Capture capture, long nanos, String given) {
            Timeline timeline = capture.timeline();
            int last = LAST.stepIn(capture);
            if (nanos < timeline.moment(0).nanos() - Moment.NANOS_PER_SECOND
                    || nanos > timeline.moment(last).nanos() + Moment.NANOS_PER_SECOND) {
                var axis = new TimeAxis(capture);
                throw new CommandException(given + " is outside " + capture.name() + ", which runs from "
                        + axis.describe(0) + " to " + axis.describe(last) + ".");
            }
            // Times are shown cut to the millisecond, and one that is copied from there should find its step.
            return timeline.stepAt(nanos + 999_999);
        }

        private static Moment startOf(Capture capture) {
            if (!capture.timeline().isTimed()) {
                throw new CommandException(capture.name() + " has no times; give a snapshot's index, first or last.");
            }
            return capture.timeline().moment(0);
        }
    }
}
