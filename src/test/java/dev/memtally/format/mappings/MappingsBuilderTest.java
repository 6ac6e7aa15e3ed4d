package dev.memtally.format.mappings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MappingsBuilderTest {
    private final MappingsBuilder builder = new MappingsBuilder(new MappingClassifier(), List.of(Metric.RESIDENT));

    @ParameterizedTest
    @CsvSource({
        "[anon:scudo:primary], Native Heap",
        "/dev/ashmem/libc malloc (deleted), Native Heap",
        "[anon:stack_and_tls:12], Stack",
        "/system/lib/libc.so (deleted), .so mmap",
        "[anon:dalvik-classes.dex extracted in memory], .dex mmap/.App dex",
        "/apex/x/boot.vdex, .dex mmap/.Boot vdex",
        "[anon:dalvik-/system/framework/boot.art], .art mmap/.Boot art",
        "[anon:dalvik-free list large object space], Dalvik Heap/.LOS",
        "/dev/ashmem/dalvik-card table, Dalvik Other/.GC",
        "/memfd:jit-zygote-cache, Dalvik Other/.ZygoteJIT",
        "/dev/ashmem/CursorWindow: x, Cursor",
        "/dev/mali0, Other dev/GPU",
        "/memfd:frames, Other mmap/Shared memory",
        "/usr/lib/libc.so.6, Other mmap/Libraries",
        "/etc/ld.so.cache, Other mmap",
        "[anon:partition_alloc], Unknown/PartitionAlloc",
        "'', Unknown/Anonymous"
    })
    void aNameDecidesTheClass(String name, String parent) {
        builder.add(name, false, new long[] {4096});
        Tree tree = builder.build();
        assertThat(tree.path(tree.size() - 1).parent()).hasToString(parent);
    }

    @Test
    void unnamedMappingsDirectlyAfterALibraryAreItsBss() {
        builder.add(0, 10, "/lib/libx.so", true, new long[] {1});
        builder.add(10, 20, "", false, new long[] {2});
        builder.add(20, 30, "", false, new long[] {4});
        builder.add(40, 50, "", false, new long[] {8});
        Tree tree = builder.build();
        assertThat(tree.value(tree.child(Tree.ROOT, ".so mmap"), Metric.RESIDENT))
                .isEqualTo(7);
        assertThat(tree.total(Metric.FILE_RESIDENT)).hasValue(1);
        assertThat(tree.total(Metric.UNNAMED_RESIDENT)).hasValue(8);
    }

    @Test
    void sharedMemoryAndDevicesAreNeitherFilesNorUnnamed() {
        for (String name : List.of("/memfd:x", "/dev/shm/x", "/SYSV00", "/dmabuf:", "/dev/mali0", "[heap]")) {
            builder.add(name, false, new long[] {4096});
        }
        Tree tree = builder.build();
        assertThat(tree.total(Metric.FILE_RESIDENT)).hasValue(0);
        assertThat(tree.total(Metric.UNNAMED_RESIDENT)).hasValue(0);
    }
}
