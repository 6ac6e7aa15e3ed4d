package dev.memtally.live.adb;

import dev.memtally.live.adb.Adb.Reply;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** A local port that leads to a DevTools endpoint on a device, until it is closed. */
public final class Forward implements Closeable {
    // 0000000000000000: 00000002 00000000 00010000 0001 01 81234 @webview_devtools_remote_4321
    private static final Pattern SOCKET = Pattern.compile("@([\\w.]*devtools_remote[\\w.]*)");

    private static final Pattern PORT = Pattern.compile("\\d{1,5}");

    private final Device device;
    private final String remote;
    private final int port;
    private boolean isClosed;

    private Forward(Device device, String remote, int port) {
        this.remote = remote;
        this.device = device;
        this.port = port;
    }

    /** The sockets on which browsers and WebViews listen now, such as {@code chrome_devtools_remote}. */
    public static List<String> socketsOn(Device device) throws IOException {
        return device.found(SOCKET, "cat", "/proc/net/unix").distinct().sorted().toList();
    }

    /** The endpoint is a socket's name, or a port of the device. adb picks a local port that is free. */
    static Forward open(Device device, String endpoint) throws IOException {
        String remote = (PORT.matcher(endpoint).matches() ? "tcp:" : "localabstract:") + endpoint;
        Reply reply = device.run("forward", "tcp:0", remote);
        String port = reply.output().strip();
        if (!reply.isSuccess() || !PORT.matcher(port).matches()) {
            throw new AdbException("adb could not forward a port to " + device.name() + " (" + reply.complaint()
                    + "). Check that `adb devices` lists it.");
        }
        return new Forward(device, remote, Integer.parseInt(port));
    }

    int port() {
        return port;
    }

    /** adb drops a forward when its device goes. This does nothing while it stands, or while the device is away. */
    synchronized void renew() throws IOException {
        if (!isClosed) {
            try {
                device.run("forward", "--no-rebind", "tcp:" + port, remote);
            } catch (AdbException noAnswer) {
                // The next renewal tries again.
            }
        }
    }

    @Override
    public synchronized void close() throws IOException {
        isClosed = true;
        device.run("forward", "--remove", "tcp:" + port);
    }
}
