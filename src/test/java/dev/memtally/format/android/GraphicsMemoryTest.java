package dev.memtally.format.android;

import static dev.memtally.testing.Inputs.value;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraphicsMemoryTest {
    @Test
    void aGpuThatComesAgainStartsASnapshot() throws IOException {
        Capture capture = Inputs.fixture("android/gpumem-series.txt");
        assertThat(capture.snapshots()).hasSize(3);
        assertThat(capture.snapshots().get(1).tree(ProcessInfo.ALL, View.GPUMEM))
                .isEmpty();
        assertThat(value(capture, 4100, View.GPUMEM, ".", Metric.SIZE)).isEqualTo(37_322_752 + 85_700_608);
    }

    @Test
    void anUnendedNumberCountsIfItIsWholePagesOrCannotBeLonger() throws IOException {
        String start = "Memory snapshot for GPU 0:\nGlobal total: 4096000\nProc 1 total: 8192\nProc 2 total: ";

        assertThat(Inputs.value(Inputs.read(start + "40960"), 2, View.GPUMEM, ".", Metric.SIZE))
                .isEqualTo(40960);
        assertThat(Inputs.value(Inputs.read(start + "500001"), 2, View.GPUMEM, ".", Metric.SIZE))
                .isEqualTo(500001);
        assertThat(Inputs.last(Inputs.read(start + "409")).pids()).containsExactly(1L);
        assertThat(Inputs.messages(Inputs.read(start + "409")))
                .singleElement()
                .asString()
                .contains("no line end");
    }

    @Test
    void aSeriesHasTheTimesThatItsScriptPrinted() throws IOException {
        assertThat(Inputs.fixture("android/gpumem-series.txt").snapshots())
                .map(snapshot -> snapshot.moment().toString())
                .containsExactly("0.000", "3.000", "6.000");
    }

    @Test
    void noBreakSpacesAreSpaces() throws IOException {
        Capture capture = Inputs.read("Memory snapshot for GPU 0:\nProc 1 total: 4096\n".replace(' ', '\u00a0'));
        assertThat(value(capture, 1, View.GPUMEM, ".", Metric.SIZE)).isEqualTo(4096);
    }

    @Test
    void aDeviceWithoutFiguresOpensWithAdvice() throws IOException {
        Capture capture = Inputs.read("Failed to initialize GPU memory eBPF\n");
        assertThat(capture.snapshots()).isEmpty();
        assertThat(Inputs.messages(capture).get(0)).contains("no GPU memory figures");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Dma-buf Objects:\n00010000\t00000002\t0208000f\t00000003\tdrm\t00000016\t<none>\nTotal 1 objects, 10000 bytes",
                "Dma-buf Objects:\n\texp_name\tsize\n\tdrm\t00010000\t00000002\t0000000f\t00000003\nTotal 1 objects, 10000 bytes",
                "Dmabuf Inode | Size(bytes) | Exporter Name |\n16 | 10000 | drm\n"
            })
    void everyListOfBuffersIsDecimalAndByExporter(String text) throws IOException {
        assertThat(value(Inputs.read(text), ProcessInfo.ALL, View.DMABUF, "drm", Metric.SIZE))
                .isEqualTo(10_000);
    }

    @Test
    void buffersAreSharedByInode() throws IOException {
        Capture capture = Inputs.sample("android-dmabuf.txt");
        assertThat(Inputs.last(capture).sharing().blocks())
                .extracting(block ->
                        block.sizeBytes() / 1024 + " kB x" + block.holders().size())
                .containsExactly("5636 kB x3", "8980 kB x3", "3368 kB x2", "9340 kB x3", "6792 kB x2", "2904 kB x3");
        assertThat(capture.process(711).name()).isEqualTo("binder:710_2");
    }

    @Test
    void theGridSplitsABufferAmongItsHolders() throws IOException {
        Capture capture = Inputs.read("""
                Dmabuf Inode | Size | Fd Ref Counts | Map Ref Counts | a:1 | b:2 |
                54 | 8 kB | 2 | 0 | 1( 0) refs | 1( 0) refs |
                55 | 4 kB | 1 | 0 | -- | 1( 0) refs |
                TOTALS 12 kB | n/a | n/a | 8 kB | 12 kB |
                """);
        assertThat(value(capture, 2, View.DMABUF, ".", Metric.PSS)).isEqualTo(8 * 1024);
    }
}
