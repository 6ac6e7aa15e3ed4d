package dev.memtally.live.adb;

import dev.memtally.live.Feed;

/** One status out of what the log's thread knows about the device and the polls' thread about the app. */
final class DeviceStatus {
    private final Feed feed;
    private String aboutApp = "";
    private boolean isDeviceAway;

    DeviceStatus(Feed feed) {
        this.feed = feed;
    }

    synchronized void deviceIsAway(String why) {
        isDeviceAway = true;
        feed.waiting(why);
    }

    synchronized void deviceIsThere() {
        isDeviceAway = false;
        feed.recording(aboutApp);
    }

    synchronized void sayOfApp(String sentence) {
        aboutApp = sentence;
        if (!isDeviceAway) {
            feed.recording(sentence);
        }
    }
}
