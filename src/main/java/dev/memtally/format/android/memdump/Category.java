package dev.memtally.format.android.memdump;

/** memreport's categories. They are independent filters: a mapping counts in every one that it passes. */
enum Category {
    TOTAL("Total", "r.."),
    READ_ONLY("Read-only", "r--"),
    READ_WRITE("Read-write", "rw."),
    EXECUTABLE("Executable", "..x"),
    ANONYMOUS("Anonymous total", "..."),
    ANONYMOUS_READ_WRITE("Anonymous read-write", "rw."),
    JIT("Anonymous executable (JIT'ed code)", "..x"),
    FILE("File total", "..."),
    FILE_READ_WRITE("File read-write", "rw."),
    FILE_EXECUTABLE("File executable", "..x"),
    CHROMIUM("chromium mmap", "r.."),
    TRANSFER_BUFFER("chromium TransferBuffer", "r.."),
    GL_DRIVER("Galaxy Nexus GL driver", "r.."),
    DALVIK("Dalvik", "rw."),
    DALVIK_HEAP("Dalvik heap", "rw."),
    JEMALLOC("Native heap (jemalloc)", "r.."),
    DLMALLOC("Native heap (dlmalloc)", "r.."),
    SYSTEM_HEAP("System heap", "r.."),
    ASHMEM("Ashmem", "rw."),
    CHROMEVIEW("libchromeview.so total", "r.."),
    CHROMEVIEW_READ_ONLY("libchromeview.so read-only", "r--"),
    CHROMEVIEW_READ_WRITE("libchromeview.so read-write", "rw-"),
    CHROMEVIEW_EXECUTABLE("libchromeview.so executable", "r.x");

    private static final String CHROMIUM_MARK = "chromium:";

    private final String label;

    /** A dot stands for either value. */
    private final String permissions;

    Category(String label, String permissions) {
        this.label = label;
        this.permissions = permissions;
    }

    /** A label in memreport's own spelling, if it is one of its labels in any letter case. */
    static String spelled(String label) {
        for (Category category : values()) {
            if (category.label.equalsIgnoreCase(label.replace('\u2019', '\''))) {
                return category.label;
            }
        }
        return label;
    }

    String label() {
        return label;
    }

    boolean takes(String mappingPermissions, String name) {
        for (int at = 0; at < permissions.length(); at++) {
            if (permissions.charAt(at) != '.' && permissions.charAt(at) != mappingPermissions.charAt(at)) {
                return false;
            }
        }
        return takesName(name);
    }

    private boolean takesName(String name) {
        return switch (this) {
            case TOTAL, READ_ONLY, READ_WRITE, EXECUTABLE -> true;
            case ANONYMOUS, ANONYMOUS_READ_WRITE -> name.isEmpty() || name.contains(CHROMIUM_MARK);
            case JIT -> name.isEmpty();
            case FILE, FILE_READ_WRITE, FILE_EXECUTABLE -> isFile(name);
            case CHROMIUM -> name.contains(CHROMIUM_MARK);
            case TRANSFER_BUFFER ->
                name.contains(CHROMIUM_MARK) && name.indexOf("CreateTransferBuffer", name.indexOf(CHROMIUM_MARK)) >= 0;
            case GL_DRIVER -> name.contains("pvrsrvkm");
            case DALVIK -> isFile(name) && name.contains("dalvik");
            case DALVIK_HEAP -> isFile(name) && name.contains("dalvik-heap");
            case JEMALLOC -> isFile(name) && name.contains("jemalloc");
            case DLMALLOC -> isFile(name) && name.contains("dlmalloc");
            case SYSTEM_HEAP -> name.startsWith("[heap]");
            case ASHMEM -> name.startsWith("/dev/ashmem ");
            case CHROMEVIEW, CHROMEVIEW_READ_ONLY, CHROMEVIEW_READ_WRITE, CHROMEVIEW_EXECUTABLE ->
                isFile(name) && name.contains("libchromeview.so");
        };
    }

    private static boolean isFile(String name) {
        return name.startsWith("/") || name.contains(" /");
    }
}
