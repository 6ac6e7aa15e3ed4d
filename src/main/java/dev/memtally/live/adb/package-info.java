/**
 * Android devices, reached through the user's own adb: the device list, the log and the polls of a recording, forwarded
 * DevTools ports, and the set-up that switches ANGLE's reports on. Only {@link AngleSetup} changes a device.
 */
@NullMarked
package dev.memtally.live.adb;

import org.jspecify.annotations.NullMarked;
