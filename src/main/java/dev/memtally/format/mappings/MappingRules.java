package dev.memtally.format.mappings;

import org.jspecify.annotations.Nullable;

/** What a mapping's name says about it. The order of the tests matters, as it does in Android's own classifier. */
final class MappingRules {
    private MappingRules() {}

    static MappingClass classOf(String name) {
        if (starts(name, "[heap]", "[anon:libc_malloc]", "[anon:scudo:", "[anon:GWP-ASan", "/dev/ashmem/libc malloc")) {
            return MappingClass.NATIVE_HEAP;
        }
        if (starts(name, "[stack", "[anon:stack_and_tls:")) {
            return MappingClass.STACK;
        }
        MappingClass found = byExtension(name);
        found = found != null ? found : ofRuntime(name);
        return found != null ? found : byPrefix(name);
    }

    /** Our own finer group within one of Android's three catch-all classes; empty for none. */
    static String groupOf(MappingClass within, String name) {
        return switch (within) {
            case UNKNOWN -> anonymousGroup(name);
            case OTHER_MMAP, OTHER_DEV -> namedGroup(name);
            default -> "";
        };
    }

    /** Shared memory and the kernel's own objects have names that look like paths too. */
    static boolean isRegularFile(String name) {
        return name.startsWith("/")
                && !starts(name, "/dev/", "/[", "/anon_hugepage")
                && !isSharedMemory(name)
                && !isDmaBuf(name)
                && !isGpu(name);
    }

    private static @Nullable MappingClass byExtension(String name) {
        String extension = name.substring(Math.max(name.lastIndexOf('.'), 0));
        MappingClass plain = switch (extension) {
            case ".so" -> MappingClass.SO;
            case ".jar" -> MappingClass.JAR;
            case ".apk" -> MappingClass.APK;
            case ".ttf" -> MappingClass.TTF;
            case ".odex" -> MappingClass.APP_DEX;
            default -> name.length() > 4 && name.contains(".dex") ? MappingClass.APP_DEX : null;
        };
        if (plain != null) {
            return plain;
        }
        return switch (extension) {
            case ".vdex" -> isBoot(name) ? MappingClass.BOOT_VDEX : MappingClass.APP_VDEX;
            case ".oat" -> MappingClass.OAT;
            case ".art", ".art]" -> isBoot(name) ? MappingClass.BOOT_ART : MappingClass.APP_ART;
            default -> null;
        };
    }

    private static boolean isBoot(String name) {
        return name.contains("@boot") || name.contains("/boot") || name.contains("/apex");
    }

    /** The Java runtime named its regions through ashmem until Android 10. */
    private static @Nullable MappingClass ofRuntime(String name) {
        if (starts(name, "[anon:dalvik-", "/dev/ashmem/dalvik-")) {
            return ofDalvikRegion(name.substring(name.indexOf('-') + 1));
        }
        if (name.startsWith("/memfd:jit-cache")) {
            return MappingClass.APP_JIT;
        }
        return starts(name, "/memfd:jit-zygote-cache", "/dev/ashmem/jit-zygote-cache") ? MappingClass.ZYGOTE_JIT : null;
    }

    private static MappingClass ofDalvikRegion(String region) {
        if (starts(region, "alloc space", "main space", "heap")) {
            return MappingClass.DALVIK_HEAP;
        } else if (starts(region, "large object space", "free list large object space")) {
            return MappingClass.LARGE_OBJECTS;
        } else if (region.startsWith("non moving space")) {
            return MappingClass.NON_MOVING;
        } else if (region.startsWith("zygote space")) {
            return MappingClass.ZYGOTE;
        } else if (region.startsWith("LinearAlloc")) {
            return MappingClass.LINEAR_ALLOC;
        } else if (region.startsWith("indirect ref")) {
            return MappingClass.INDIRECT_REF;
        } else if (region.startsWith("CompilerMetadata")) {
            return MappingClass.COMPILER_METADATA;
        }
        return starts(region, "jit-code-cache", "data-code-cache") ? MappingClass.APP_JIT : MappingClass.GC;
    }

    private static MappingClass byPrefix(String name) {
        if (name.startsWith("/dev/kgsl-3d0")) {
            return MappingClass.GFX_DEV;
        } else if (name.startsWith("/dev/ashmem/CursorWindow")) {
            return MappingClass.CURSOR;
        } else if (name.startsWith("/dev/ashmem")) {
            return MappingClass.ASHMEM;
        } else if (name.startsWith("/dev/")) {
            return MappingClass.OTHER_DEV;
        }
        return name.isEmpty() || name.startsWith("[anon:") ? MappingClass.UNKNOWN : MappingClass.OTHER_MMAP;
    }

    private static String anonymousGroup(String name) {
        if (name.startsWith("[anon:partition_alloc")) {
            return "PartitionAlloc";
        } else if (name.startsWith("[anon:v8")) {
            return "V8";
        }
        return name.equals("[anon:.bss]") ? "Library bss" : "Anonymous";
    }

    private static String namedGroup(String name) {
        if (isSharedMemory(name)) {
            return "Shared memory";
        } else if (isDmaBuf(name)) {
            return "DMA-BUF";
        } else if (isGpu(name)) {
            return "GPU";
        } else if (!isRegularFile(name)) {
            return "";
        } else if (isVersionedLibrary(name)) {
            return "Libraries";
        } else if (name.endsWith(".otf") || name.endsWith(".ttc")) {
            return "Fonts";
        }
        return name.endsWith(".pak") || name.endsWith("icudtl.dat") ? "Resources" : "";
    }

    // /usr/lib/libc.so.6   but not /etc/ld.so.cache
    private static boolean isVersionedLibrary(String name) {
        int version = name.lastIndexOf(".so.") + ".so.".length();
        return name.contains(".so.") && version < name.length() && Character.isDigit(name.charAt(version));
    }

    /** Without a usable /dev/shm, Chromium shares memory through hidden files in the temporary folder. */
    private static boolean isSharedMemory(String name) {
        return starts(name, "/memfd:", "/SYSV", "/dev/shm/", "/run/shm/", "/dev/zero", "[anon_shmem:")
                || name.contains("/.org.chromium.")
                || name.contains("/.com.google.Chrome.");
    }

    private static boolean isDmaBuf(String name) {
        return starts(name, "/dmabuf", "anon_inode:dmabuf");
    }

    private static boolean isGpu(String name) {
        return starts(name, "/dev/mali", "/dev/nv", "/dev/pvr", "/dev/dri/", "/dev/galcore", "/i915", "/drm mm object");
    }

    private static boolean starts(String name, String... prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
