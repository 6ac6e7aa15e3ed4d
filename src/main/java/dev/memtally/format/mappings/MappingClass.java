package dev.memtally.format.mappings;

import dev.memtally.model.NodePath;
import java.util.Arrays;
import java.util.Optional;

/** Android's classes of mapping, under the names that {@code dumpsys meminfo} prints. */
public enum MappingClass {
    NATIVE_HEAP("Native Heap"),
    DALVIK_HEAP("Dalvik Heap", ".Heap"),
    LARGE_OBJECTS("Dalvik Heap", ".LOS"),
    NON_MOVING("Dalvik Heap", ".NonMoving"),
    ZYGOTE("Dalvik Heap", ".Zygote"),
    LINEAR_ALLOC("Dalvik Other", ".LinearAlloc"),
    INDIRECT_REF("Dalvik Other", ".IndirectRef"),
    COMPILER_METADATA("Dalvik Other", ".CompilerMetadata"),
    APP_JIT("Dalvik Other", ".AppJIT"),
    ZYGOTE_JIT("Dalvik Other", ".ZygoteJIT"),
    /** Both kinds of JIT code, in reports up to Android 10. */
    JIT_CACHE("Dalvik Other", ".JITCache"),
    GC("Dalvik Other", ".GC"),
    STACK("Stack"),
    CURSOR("Cursor"),
    ASHMEM("Ashmem"),
    GFX_DEV("Gfx dev"),
    OTHER_DEV("Other dev"),
    SO(".so mmap"),
    JAR(".jar mmap"),
    APK(".apk mmap"),
    TTF(".ttf mmap"),
    APP_DEX(".dex mmap", ".App dex"),
    APP_VDEX(".dex mmap", ".App vdex"),
    BOOT_VDEX(".dex mmap", ".Boot vdex"),
    OAT(".oat mmap"),
    APP_ART(".art mmap", ".App art"),
    BOOT_ART(".art mmap", ".Boot art"),
    OTHER_MMAP("Other mmap"),
    UNKNOWN("Unknown");

    private final String parent;
    private final String detail;

    MappingClass(String name) {
        this(name, "");
    }

    MappingClass(String parent, String detail) {
        this.parent = parent;
        this.detail = detail;
    }

    /** The class that is printed so among the details, such as {@code .LOS}. */
    public static Optional<MappingClass> ofDetail(String label) {
        return Arrays.stream(values())
                .filter(candidate -> !label.isEmpty() && candidate.detail.equals(label))
                .findFirst();
    }

    /** A class's or detail's label in the letter case that dumpsys prints. Any other label is left as it is. */
    public static String usualSpellingOf(String label) {
        for (MappingClass known : values()) {
            if (known.parent.equalsIgnoreCase(label)) {
                return known.parent;
            }
            if (known.detail.equalsIgnoreCase(label)) {
                return known.detail;
            }
        }
        return label;
    }

    public NodePath path() {
        return detail.isEmpty() ? NodePath.of(parent) : NodePath.of(parent, detail);
    }
}
