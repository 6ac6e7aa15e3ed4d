package dev.memtally.format.chromium;

import java.util.List;

/** What people call Chromium's processes, from the names and command lines that traces give them. */
final class Roles {
    static final String RECORDER = "Tracing service";

    private static final String SERVICE = "Service: ";
    private static final String WEB_UI = "WebUI renderer";

    private Roles() {}

    /** A process that has not yet named itself has its command line for a name. */
    static String ofName(String name) {
        if (name.startsWith("/") || name.contains(" --")) {
            return ofCommandLine(name);
        }
        if (name.startsWith(SERVICE)) {
            return ofService(name.substring(SERVICE.length()));
        }
        return switch (name) {
            case "GPU Process" -> "GPU";
            case "WebUI Top Renderer" -> WEB_UI;
            default -> name.replace(" Renderer", " renderer");
        };
    }

    // /usr/lib/chromium/chromium --type=utility --utility-sub-type=network.mojom.NetworkService --lang=en-US
    static String ofCommandLine(String commandLine) {
        List<String> words = List.of(commandLine.split(" ", -1));
        String type = valueOf("--type=", words);
        String service = valueOf("--utility-sub-type=", words);
        return switch (type) {
            case "" -> words.get(0).substring(words.get(0).lastIndexOf('/') + 1);
            case "gpu-process" -> "GPU";
            case "utility" -> service.isEmpty() ? "Utility" : ofService(service);
            case "renderer" ->
                words.contains("--top-chrome-webui")
                        ? WEB_UI
                        : words.contains("--extension-process") ? "Extension renderer" : "Renderer";
            default -> type;
        };
    }

    private static String valueOf(String option, List<String> words) {
        for (String word : words) {
            if (word.startsWith(option)) {
                return word.substring(option.length());
            }
        }
        return "";
    }

    /** {@code Video capture service} for {@code video_capture.mojom.VideoCaptureService}. */
    private static String ofService(String mojoName) {
        String camelCase = mojoName.substring(mojoName.lastIndexOf('.') + 1);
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
