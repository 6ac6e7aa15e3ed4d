package dev.memtally.format.fuchsia;

/** Writes small captures. Single quotes stand for double ones. */
final class Captures {
    static final String KERNEL = "{'total':1048576,'free':819200,'wired':65536,'total_heap':32768,'free_heap':100,"
            + "'vmo':114688,'mmu':8192,'ipc':4096,'other':0,'vmo_pager_total':2048}";

    private Captures() {}

    /** The app holds an empty clone of the file system's blob, and a heap. */
    static String example(long timeNanos) {
        return bare(
                        "[10,'blobfs.cm',[21]],[11,'app.cm',[22,23]]",
                        "'blob-00ff','scudo:primary'",
                        "[21,0,0,65536,65536],[22,0,21,0,65536],[23,1,0,40960,262144]")
                .replace("\"Time\":5", "\"Time\":" + timeNanos);
    }

    static String bare(String processes, String names, String vmos) {
        return json("{'Time':5,'Kernel':" + KERNEL + ",'Processes':[['koid','name','vmos']," + processes
                + "],'VmoNames':[" + names
                + "],'Vmos':[['koid','name','parent_koid','committed_bytes','allocated_bytes']," + vmos + "]}");
    }

    static String withBuckets(String capture, String definitions) {
        return json("{'Capture':" + capture + ",'Buckets':[" + definitions + "]}");
    }

    static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }
}
