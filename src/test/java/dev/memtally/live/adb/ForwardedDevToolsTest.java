package dev.memtally.live.adb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.live.Recording;
import dev.memtally.live.Session;
import dev.memtally.testing.StandInAdb;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForwardedDevToolsTest {
    private final StandInAdb phone = new StandInAdb();

    @TempDir
    Path folder;

    @Test
    void listsEachBrowsersSocketOnce() throws IOException {
        phone.reply("cat /proc/net/unix", """
                Num       RefCount Protocol Flags    Type St Inode Path
                0000000000000000: 00000002 00000000 00010000 0001 01 81234 @webview_devtools_remote_4321
                0000000000000000: 00000002 00000000 00010000 0001 01 70001 @chrome_devtools_remote
                0000000000000000: 00000003 00000000 00000000 0001 03 70002 @chrome_devtools_remote
                0000000000000000: 00000002 00000000 00010000 0001 01 11111 @jdwp-control
                """);

        assertThat(Forward.socketsOn(phone.adb().choose(Optional.empty())))
                .containsExactly("chrome_devtools_remote", "webview_devtools_remote_4321");
    }

    @Test
    void namesTheDeviceWhenNoBrowserAnswersAndRemovesTheForward() throws Exception {
        try (var forwarded = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            phone.reply("forward", forwarded.getLocalPort() + "\n");
            var source = new ForwardedDevTools(phone.adb().choose(Optional.empty()), "9222");

            Session session = Session.start(source, Recording.create(folder), Optional.empty());
            var unused = ForkJoinPool.commonPool().submit(() -> hangUpOnEveryone(forwarded));

            assertThat(session.awaitEnd(Duration.ofMinutes(1))).isTrue();
            assertThat(session.status().sentence()).startsWith("No browser answers at 9222 on Pixel 8.");
            assertThat(phone.commands())
                    .contains("-s 1A2B3C forward tcp:0 tcp:9222")
                    .endsWith("-s 1A2B3C forward --remove tcp:" + forwarded.getLocalPort());
        }
    }

    /** As adb does when nothing listens on the device. */
    private static Void hangUpOnEveryone(ServerSocket port) throws IOException {
        while (true) {
            port.accept().close();
        }
    }
}
