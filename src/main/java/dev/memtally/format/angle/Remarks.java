package dev.memtally.format.angle;

import dev.memtally.format.Diagnostics;
import dev.memtally.format.angle.Advice.Sign;
import dev.memtally.format.logcat.Cursor;
import dev.memtally.format.logcat.Header;
import dev.memtally.format.logcat.Literal;
import dev.memtally.format.logcat.Tag;
import java.util.List;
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

    // Start proc 4321:com.example.game/u0a123 for top-activity {...}
    // Start proc com.example.game for activity com.example.game/.Main: pid=4321 uid=10123 gids={}
    // ---------------------------- PROCESS STARTED (4321) for package com.example.game ----------------------------
    private static final List<Pattern> PROCESS_STARTS = List.of(
            Pattern.compile("Start proc (?<pid>\\d{1,9}):(?<name>[^/ ]++)[/ ]"),
            Pattern.compile("Start proc (?<name>\\S++) for .*: pid=(?<pid>\\d{1,9}) "),
            Pattern.compile("-++ PROCESS STARTED \\((?<pid>\\d{1,9})\\) for package (?<name>\\S++)"));

    // Process com.example.game (pid 4321) has died: cch CRE
    // Process 4321 exited due to signal 9 (Killed)
    // ---------------------------- PROCESS ENDED (4321) for package com.example.game ----------------------------
    private static final List<Pattern> PROCESS_ENDS = List.of(
            Pattern.compile("Process (?<name>\\S++) \\(pid (?<pid>\\d{1,9})\\) has died"),
            Pattern.compile("Process (?<pid>\\d{1,9}) exited (?<name>)"),
            Pattern.compile("-++ PROCESS ENDED \\((?<pid>\\d{1,9})\\) for package (?<name>\\S++)"));

    // Killing 4321:com.example.game/u0a123 (adj 905): remove task      more reports may follow this
    private static final List<Pattern> KILLING = List.of(Pattern.compile("Killing (?<pid>\\d{1,9}):(?<name>[^/ ]++)/"));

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
            readProcessLife(text);
        }
        if (tag.mayBe(Tag.CHATTY)) {
            readChatty(text, header.pid(), lineNumber);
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

    /** The pid that matters is the one in the message, not the one in the header. */
    private void readProcessLife(String text) {
        onMatch(PROCESS_STARTS, text, (pid, name) -> {
            apps.end(pid);
            apps.get(pid).name(name);
        });
        onMatch(KILLING, text, (pid, name) -> apps.get(pid).name(name));
        onMatch(PROCESS_ENDS, text, (pid, name) -> {
            apps.get(pid).name(name);
            apps.end(pid);
        });
    }

    private void readChatty(String text, int pid, long lineNumber) {
        Matcher chatty = CHATTY.matcher(text);
        if (!chatty.lookingAt()) {
            return;
        }
        if (chatty.group(1).equals("identical")) {
            apps.get(pid).repeatLastLine(Long.parseLong(chatty.group(2)));
        } else if (apps.get(pid).linesExpired()) {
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

    private static void onMatch(List<Pattern> patterns, String text, ProcessAction action) {
        for (Pattern pattern : patterns) {
            Matcher matcher = pattern.matcher(text);
            if (matcher.lookingAt()) {
                action.accept(Integer.parseInt(matcher.group("pid")), matcher.group("name"));
                return;
            }
        }
    }

    private interface ProcessAction {
        void accept(int pid, String name);
    }
}
