package dev.memtally.live.adb;

import dev.memtally.live.Feed;
import dev.memtally.live.LiveSource;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/**
 * An Android device: ANGLE's reports from its log, and what dumpsys says. It outlasts disconnects and reboots.
 *
 * @param app the package whose processes are polled; without one, there are the GPU's figures only
 */
public record AdbSource(Device device, Optional<String> app) implements LiveSource {
    @Override
    public String title() {
        return device.name();
    }

    @Override
    public Optional<Duration> usualInterval() {
        return Optional.of(Duration.ofSeconds(2));
    }

    @Override
    public void run(Feed feed) throws IOException, InterruptedException {
        Device attached = device.during(feed);
        var clock = new DeviceClock();
        var status = new DeviceStatus(feed);
        var logcat = new LogcatFollower(attached, feed, clock, status);
        feed.alongside(logcat::run);
        new MemoryPoller(attached, app, feed, clock, status, logcat.reporters()).run();
    }
}
