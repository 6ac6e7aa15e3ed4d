package dev.memtally.format.angle;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the lines in which Android or Android Studio says that a process started or ended. */
final class ProcessLife {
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

    private ProcessLife() {}

    /** The pid that matters is the one in the message, not the one in the header. */
    static void read(String text, Apps apps) {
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
