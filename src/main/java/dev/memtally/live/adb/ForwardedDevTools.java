package dev.memtally.live.adb;

import dev.memtally.live.Feed;
import dev.memtally.live.LiveException;
import dev.memtally.live.LiveSource;
import dev.memtally.live.devtools.DevToolsSource;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/**
 * A browser on a device, through a port that is forwarded for as long as the recording lasts.
 *
 * @param endpoint one of {@link Forward#socketsOn}, or a port of the device
 */
public record ForwardedDevTools(Device device, String endpoint) implements LiveSource {
    public static final String HOW_TO_LISTEN =
            "Open Chrome there, or an app whose WebView allows debugging; for Cobalt,"
                    + " give the port of its --remote-debugging-port.";

    private static final Duration RENEWAL = Duration.ofSeconds(2);

    @Override
    public String title() {
        return "DevTools on " + device.name();
    }

    @Override
    public Optional<Duration> usualInterval() {
        return Optional.of(DevToolsSource.USUAL_INTERVAL);
    }

    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        try (Forward forward = Forward.open(device, endpoint)) {
            feed.alongside(() -> {
                while (feed.sleep(RENEWAL)) {
                    forward.renew();
                }
            });
            String unreachable = "No browser answers at " + endpoint + " on " + device.name() + ". " + HOW_TO_LISTEN;
            new DevToolsSource(forward.port(), device.name(), Optional.of(unreachable)).run(feed);
        } catch (AdbException failure) {
            throw new LiveException(failure.getMessage());
        }
    }
}
