package dev.memtally.model;

import java.util.List;
import java.util.Locale;

/** One way of cutting up memory. Views are different cuts of the same bytes, and are never added together. */
public enum View {
    OS("System", "What the operating system says of the process as a whole."),
    ALLOCATORS("Allocators", "What Chromium's and Cobalt's allocators say they hold."),
    GLOBAL("Shared segments", "Memory that belongs to no process, and the part of it that none is charged for."),
    MAPPINGS("Mappings", "The address space, by kind of mapping."),
    HEAP("Heap", "Live heap allocations, by the stack that made them."),
    HEAP_TYPES("Heap types", "Live heap allocations, by type."),
    GPU("GPU", "What the Vulkan driver reported to ANGLE, by object type."),
    GRAPHICS("Graphics", "Graphics memory outside the mappings, as the driver reports it to Android."),
    GPUMEM("GPU driver", "The kernel's count of GPU memory; processes overlap."),
    DMABUF("DMA-BUF", "Buffers shared between devices and processes."),
    CATEGORIES("Categories", "memreport's categories, which overlap."),
    VMOS("VMOs", "Fuchsia's memory objects, grouped by name."),
    BUCKETS("Buckets", "All the RAM of the device, by the product's bucket definitions."),
    KERNEL("Kernel", "The kernel's own memory, and totals for the device.");

    private static final List<Metric> MAIN_METRICS = List.of(
            Metric.EFFECTIVE_SIZE,
            Metric.SIZE,
            Metric.RESIDENT,
            Metric.PSS,
            Metric.TOTAL_PSS,
            Metric.FOOTPRINT,
            Metric.PRIVATE_FOOTPRINT,
            Metric.PRIVATE);

    private final String id = name().toLowerCase(Locale.ROOT);
    private final String label;
    private final String explanation;

    View(String label, String explanation) {
        this.label = label;
        this.explanation = explanation;
    }

    /** The name in exports and on the command line. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public String explanation() {
        return explanation;
    }

    /** What this view's users call the metric: Fuchsia's PSS is "Scaled". */
    public String labelOf(Metric metric) {
        return switch (metric) {
            case PSS -> this == VMOS ? "Scaled" : metric.label();
            case RESIDENT -> this == VMOS ? "Total" : metric.label();
            case SIZE -> this == GPU ? "Live" : metric.label();
            case COUNT -> this == VMOS ? "VMOs" : metric.label();
            default -> metric.label();
        };
    }

    /** The metric to rank and draw a tree of this view by. */
    public Metric mainMetric(Tree tree) {
        if (this == VMOS && tree.has(Metric.PSS)) {
            return Metric.PSS;
        }
        for (Metric metric : MAIN_METRICS) {
            if (tree.has(metric)) {
                return metric;
            }
        }
        return tree.metrics().isEmpty() ? Metric.SIZE : tree.metrics().get(0);
    }

    /** Whether a node's value is its children's plus, perhaps, some of its own. */
    public boolean addsUp(Metric metric) {
        return switch (this) {
            case CATEGORIES -> false;
            // An owner and what it owns both have the bytes in their size.
            case ALLOCATORS, GLOBAL -> metric == Metric.EFFECTIVE_SIZE;
            default -> metric.adds() != Metric.Adds.NEVER;
        };
    }

    /** Whether the values of several processes may be summed. */
    public boolean addsAcrossProcesses(Metric metric) {
        return switch (this) {
            case HEAP, HEAP_TYPES, GRAPHICS -> metric.adds() != Metric.Adds.NEVER;
            default -> metric.adds() == Metric.Adds.EVERYWHERE;
        };
    }

    /** The name of the row that shows what a node has beyond its children. */
    public String remainderName() {
        return this == HEAP ? "<self>" : "<other>";
    }
}
