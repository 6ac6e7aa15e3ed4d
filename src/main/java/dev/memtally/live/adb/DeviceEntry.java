package dev.memtally.live.adb;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of adb's device list.
 *
 * @param name the model, or the serial while the device does not tell its model
 * @param state adb's word for it
 */
public record DeviceEntry(String serial, String name, String state) {
    public static final String NONE =
            "No device is connected. Plug one in, with USB debugging switched on in its developer options.";

    static final String HEADING = "List of devices attached";

    // emulator-5554          device product:sdk model:Pixel_8 device:shiba transport_id:1
    // (no serial number)     no permissions (user in plugdev group; are your udev rules wrong?); see [...] usb:1-2
    private static final Pattern LINE = Pattern.compile("(\\S.*?)\\s+(device|offline|unauthorized|authorizing"
            + "|connecting|bootloader|recovery|rescue|sideload|host|unknown|detached|no permissions)(\\s.*)?");

    private static final Pattern MODEL = Pattern.compile("\\smodel:(\\S+)");

    static List<DeviceEntry> listedIn(String output) {
        return output.substring(output.indexOf(HEADING) + HEADING.length())
                .lines()
                .map(line -> LINE.matcher(line.strip()))
                .filter(Matcher::matches)
                .map(DeviceEntry::of)
                .toList();
    }

    private static DeviceEntry of(Matcher line) {
        Matcher model = MODEL.matcher(line.group());
        return new DeviceEntry(
                line.group(1), model.find() ? model.group(1).replace('_', ' ') : line.group(1), line.group(2));
    }

    public boolean isReady() {
        return state.equals("device");
    }

    /** What the state means, and what to do about it. */
    public String sentence() {
        return name
                + switch (state) {
                    case "device" -> " is ready.";
                    case "unauthorized" -> " is unauthorized. Unlock it and accept the prompt to allow USB debugging.";
                    case "authorizing", "connecting" -> " is connecting.";
                    case "offline" -> " is offline. If it is not just starting, plug it in again.";
                    case "no permissions" ->
                        " cannot be opened: no permissions. Add a udev rule for it, join the"
                                + " plugdev group, and plug it in again.";
                    default -> " is in the state \"" + state + "\". Start Android on it and plug it in again.";
                };
    }
}
