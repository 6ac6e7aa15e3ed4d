package dev.memtally.format.angle;

import dev.memtally.format.Diagnostics;
import dev.memtally.format.angle.Advice.Sign;
import dev.memtally.format.logcat.Cursor;
import dev.memtally.format.logcat.Header;
import dev.memtally.format.logcat.Literal;
import dev.memtally.format.logcat.Tag;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the rare lines around the reports: processes starting and ending, signs of loss, and ANGLE's other output. */
final class Remarks {
    private static final Literal[] STARTS = {
        Literal.of("Start proc "),
        Literal.of("Process "),
        Literal.of("Killing "),
        Literal.of("---------"),
        Literal.of("uid="),
        Literal.of("INFO:"),
        Literal.of("WARN:"),
        Literal.of("ERR:"),
        Literal.of("Version ("),
        Literal.of("Currently alloc"),
        Literal.of("Pending alloc"),
        Literal.of("Failed to find A"),
        Literal.of("** MEMINFO in"),
        Literal.of("Total PSS by pro"),
        Literal.of("Memory snapshot"),
        Literal.of("Dma-buf Objects:"),
        Literal.of("Private_Dirty:"),
        Literal.of("logcat: Unexp"),
        Literal.of("read: unexp")
    };

    // uid=10123(com.example.game) GLThread 12 identical 4 lines
    // uid=10123(com.example.game) GLThread 12 expire 9 lines
    private static final Pattern CHATTY = Pattern.compile("uid=.* (identical|expire) (\\d{1,9}) line");

    // A line that each dumpsys meminfo, dumpsys gpu, bufinfo or smaps has.
    private static final Pattern MEMORY_TABLE = Pattern.compile(
            "\\*\\* MEMINFO in pid|Total PSS by process:|Memory snapshot for GPU|Dma-buf Objects:|Private_Dirty:");

    private final Apps apps;
    private final Advice advice;
    private final Diagnostics diagnostics;

    Remarks(Apps apps, Advice advice, Diagnostics diagnostics) {
        this.apps = apps;
        this.advice = advice;
        this.diagnostics = diagnostics;
    }

    /** A quick test that spares most lines the making of a string. A digit may start a row of ANGLE's heap table. */
    static boolean mayStartAt(Cursor line) {
        for (Literal start : STARTS) {
            if (line.isAt(start)) {
                return true;
            }
        }
        return line.isAtDigit() && (line.peek(2) == '|' || line.peek(3) == '|');
    }

    void read(String text, Header header, long lineNumber) {
        Tag tag = header.tag();
        if (tag.mayBe(Tag.ACTIVITY_MANAGER) || tag == Tag.ZYGOTE) {
            ProcessLife.read(text, apps);
        }
        if (tag.mayBe(Tag.CHATTY)) {
            readChatty(text, header, lineNumber);
        }
        if (tag.mayBe(Tag.ANGLE)) {
            noticeMemoryTable(text, lineNumber);
            advice.readAngleLine(text, tag == Tag.ANGLE);
            TrackerNotes.of(text).ifPresent(note -> keepTrackerNote(note, header.pid(), lineNumber));
        }
        if (tag.mayBe(Tag.GRAPHICS_ENVIRONMENT) && text.startsWith("Failed to find ANGLE package")) {
            advice.saw(Sign.NO_ANGLE_PACKAGE);
        }
        if (tag == Tag.NONE) {
            readLogcatsOwn(text, lineNumber);
        }
    }

    private void readChatty(String text, Header header, long lineNumber) {
        Matcher chatty = CHATTY.matcher(text);
        if (!chatty.lookingAt()) {
            return;
        }
        if (chatty.group(1).equals("identical")) {
            apps.get(header.pid()).repeatLastLine(header.tid(), Long.parseLong(chatty.group(2)));
        } else if (apps.get(header.pid()).linesExpired()) {
            diagnostics.warn(
                    "line " + lineNumber, "Android deleted lines of a reporting process from the middle of its log.");
        }
    }

    private void keepTrackerNote(String note, int pid, long lineNumber) {
        if (!apps.get(pid).annotateFailure(note)) {
            diagnostics.warn(
                    "line " + lineNumber,
                    "After a Vulkan error ANGLE printed its own count of memory, which is no part of the totals here.");
        }
    }

    private void readLogcatsOwn(String text, long lineNumber) {
        if (text.strip().equals(AngleLogReader.REBOOT_DIVIDER)) {
            apps.endAll();
        } else if (text.contains("- beginning of ") || text.contains("- PROCESS ")) {
            advice.saw(Sign.LOGCAT);
        } else if (text.contains("nexpected EOF")) {
            diagnostics.warn(
                    "line " + lineNumber,
                    "logcat fell behind and stopped; a larger buffer (`adb logcat -G 16M`) helps against that.");
        }
    }

    private void noticeMemoryTable(String text, long lineNumber) {
        if (MEMORY_TABLE.matcher(text).lookingAt()) {
            diagnostics.warn(
                    "line " + lineNumber,
                    "The log also holds another tool's memory report, which was not read. Save that in a file of its"
                            + " own, and open both together.");
        }
    }
}
