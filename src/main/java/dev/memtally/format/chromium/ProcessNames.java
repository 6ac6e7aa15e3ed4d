package dev.memtally.format.chromium;

import dev.memtally.model.ProcessInfo;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What a trace says about who its processes are. It may say so anywhere, many times, or never. */
final class ProcessNames {
    private static final String SERVICE = "Service: ";
    private static final String RENDERER = " Renderer";
    private static final String TYPE_SWITCH = "--type=";
    private static final String RECORDER = "Tracing service";

    private final Map<Long, String> names = new HashMap<>();
    private final Map<Long, String> programs = new HashMap<>();
    private final Map<Long, Set<String>> labels = new HashMap<>();

    void name(long pid, String name) {
        if (!name.isEmpty()) {
            names.put(pid, name);
        }
    }

    void label(long pid, String label) {
        if (!label.isEmpty()) {
            labels.computeIfAbsent(pid, unused -> new LinkedHashSet<>()).add(label);
        }
    }

    /** Names a process that has no other name. Chromium's children rewrite their command line as one argument. */
    void commandLine(long pid, List<String> arguments) {
        String[] words = String.join(" ", arguments).split(" ", -1);
        String program = words[0].substring(words[0].lastIndexOf('/') + 1);
        for (String word : words) {
            program = word.startsWith(TYPE_SWITCH) ? word.substring(TYPE_SWITCH.length()) : program;
        }
        if (!program.isEmpty()) {
            programs.put(pid, program);
        }
    }

    void addAll(ProcessNames later) {
        names.putAll(later.names);
        programs.putAll(later.programs);
        for (Map.Entry<Long, Set<String>> process : later.labels.entrySet()) {
            for (String label : process.getValue()) {
                label(process.getKey(), label);
            }
        }
    }

    ProcessInfo describe(long pid) {
        String role = roleOf(names.getOrDefault(pid, programs.getOrDefault(pid, "")));
        return new ProcessInfo(pid, role, List.copyOf(labels.getOrDefault(pid, Set.of())), role.equals(RECORDER));
    }

    private static String roleOf(String name) {
        if (name.startsWith(SERVICE)) {
            // Service: network.mojom.NetworkService
            return inWords(name.substring(Math.max(SERVICE.length(), name.lastIndexOf('.') + 1)));
        }
        return switch (name) {
            case "GPU Process", "Gpu", "gpu-process" -> "GPU";
            case "renderer" -> "Renderer";
            case "utility" -> "Utility";
            case "WebUI Top Renderer" -> "WebUI renderer";
            default -> name.replace(RENDERER, RENDERER.toLowerCase(Locale.ROOT));
        };
    }

    /** {@code Video capture service} for {@code VideoCaptureService}. */
    private static String inWords(String camelCase) {
        var words = new StringBuilder();
        for (int at = 0; at < camelCase.length(); at++) {
            char letter = camelCase.charAt(at);
            if (at > 0 && Character.isUpperCase(letter) && Character.isLowerCase(camelCase.charAt(at - 1))) {
                words.append(' ').append(Character.toLowerCase(letter));
            } else {
                words.append(letter);
            }
        }
        return words.toString();
    }
}
