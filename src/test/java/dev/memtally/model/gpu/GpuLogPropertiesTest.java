package dev.memtally.model.gpu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.format.InputException;
import dev.memtally.format.Source;
import dev.memtally.format.angle.AngleLogReader;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Sharing;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.testing.AngleLog;
import dev.memtally.testing.AngleLog.App;
import dev.memtally.testing.AngleLog.Held;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GpuLogPropertiesTest {
    private static final int PROCESSES = 3;

    @Property(tries = 60, seed = "1")
    void theLedgerAgreesWithListsOfWhatEachProcessHolds(@ForAll long seed) throws InputException {
        var device = new Device(seed, 400);
        GpuLog log = device.script.log();
        Snapshot last = log.snapshotAt(log.eventCount());

        for (GpuRun run : log.runs().stream().filter(run -> !run.ended()).toList()) {
            Model process = device.processes[(int) run.pid() - 1];
            assertThat(run.isPartial()).isFalse();
            assertThat(last.total(run.pid(), View.GPU, Metric.SIZE)).hasValue(process.bytes());
            assertThat(last.total(run.pid(), View.GPU, Metric.PEAK)).hasValue(process.peak);
            assertThat(log.heldAt(run, log.eventCount()))
                    .extracting(GpuObject::id)
                    .containsExactlyElementsOf(process.objects().keySet());
        }
        assertThat(last.total(ProcessInfo.ALL, View.GPU, Metric.SIZE)).hasValue(device.bytesCountedOnce());
        assertThat(bytesCountedAgain(last.sharing())).isEqualTo(device.bytes() - device.bytesCountedOnce());
    }

    @Property(tries = 10, seed = "2")
    void anyPositionIsWhatTheLogShowedWhenItEndedThereEvenWithLinesLost(@ForAll long seed) {
        var random = new Random(seed);
        var reader = new AngleLogReader(Source.of("none", new byte[0]));
        var prefixes = new ArrayList<GpuLog>();
        for (String line : new Device(seed, 3500).script.lines()) {
            byte[] bytes = (line + "\n").getBytes(UTF_8);
            reader.accept(bytes, 0, random.nextInt(100) == 0 ? 0 : bytes.length);
            if (random.nextInt(150) == 0) {
                reader.capture().build().gpuLog().ifPresent(prefixes::add);
            }
        }
        GpuLog whole = reader.capture().build().gpuLog().orElseThrow();

        assertThat(whole.eventCount()).isGreaterThan(2 * Journal.CHECKPOINT_EVENTS);
        for (GpuLog prefix : prefixes) {
            int end = prefix.eventCount();
            assertThat(figures(whole.snapshotAt(end))).isEqualTo(figures(prefix.snapshotAt(end)));
            assertThat(whole.momentAt(end)).isEqualTo(prefix.momentAt(end));
            for (GpuRun run : prefix.runs()) {
                assertThat(whole.heldAt(run, end)).hasSize(run.objectsAtEnd()).isEqualTo(prefix.heldAt(run, end));
            }
        }
    }

    private static long bytesCountedAgain(Sharing sharing) {
        return sharing.blocks().stream()
                .mapToLong(block -> block.sizeBytes() * (block.holders().size() - 1))
                .sum();
    }

    private static Map<String, Long> figures(Snapshot snapshot) {
        var figures = new TreeMap<String, Long>();
        for (long pid : snapshot.holders()) {
            Tree tree = snapshot.tree(pid, View.GPU).orElseThrow();
            for (int node = 0; node < tree.size(); node++) {
                for (Metric metric : tree.metrics()) {
                    figures.put(pid + " " + tree.path(node) + " " + metric, tree.value(node, metric));
                }
            }
        }
        return figures;
    }

    /** Processes that acquire, share and release at random. Ids are few, so they collide, repeat and come back. */
    private static final class Device {
        final AngleLog script = new AngleLog();
        final Model[] processes = new Model[PROCESSES];
        final Random random;

        Device(long seed, int steps) {
            random = new Random(seed);
            for (int index = 0; index < PROCESSES; index++) {
                start(index);
            }
            for (int step = 0; step < steps; step++) {
                int index = random.nextInt(PROCESSES);
                if (random.nextInt(300) == 0) {
                    start(index);
                }
                processes[index].step(random);
            }
        }

        void start(int index) {
            App app = script.start(index + 1, "app");
            processes[index] = new Model(random.nextInt(3) == 0 ? app.withReleasesOfSizeZero() : app);
        }

        List<Held> objects() {
            var all = new ArrayList<Held>();
            for (Model process : processes) {
                all.addAll(process.objects().values());
            }
            return all;
        }

        long bytes() {
            return objects().stream().mapToLong(Held::size).sum();
        }

        long bytesCountedOnce() {
            List<Held> allocations =
                    objects().stream().filter(held -> !held.isImport()).toList();
            long importedOnly = objects().stream()
                    .filter(held -> allocations.stream().noneMatch(other -> other.id() == held.id()))
                    .mapToLong(Held::size)
                    .distinct()
                    .sum();
            return allocations.stream().mapToLong(Held::size).sum() + importedOnly;
        }
    }

    private static final class Model {
        final App app;
        final List<Held> holders = new ArrayList<>();
        long peak;

        Model(App app) {
            this.app = app;
        }

        /** An id decides its size. */
        void step(Random random) {
            long id = 1L + random.nextInt(40);
            long size = 1000 * id * id + 1;
            int choice = random.nextInt(20);
            if (choice == 0) {
                app.stats();
            } else if (choice < 9 && !holders.isEmpty()) {
                app.release(holders.remove(random.nextInt(holders.size())));
            } else if (choice < 12) {
                holders.add(app.importBuffer(id, size));
            } else if (!objects().containsKey(id)) {
                holders.add(app.allocate(id % 2 == 0 ? "Image" : "Descriptor Set Layout", id, size));
            }
            peak = Math.max(peak, bytes());
        }

        Map<Long, Held> objects() {
            var oldest = new LinkedHashMap<Long, Held>();
            holders.forEach(held -> oldest.putIfAbsent(held.id(), held));
            return oldest;
        }

        long bytes() {
            return objects().values().stream().mapToLong(Held::size).sum();
        }
    }
}
