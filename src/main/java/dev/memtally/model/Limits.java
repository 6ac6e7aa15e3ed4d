package dev.memtally.model;

/** How large an input may be. Each limit is far above real data, and keeps a damaged file from using up the machine. */
public final class Limits {
    /** 4 PiB. Sums of such figures stay far from overflow. */
    public static final long MAX_VALUE = 1L << 52;

    public static final int MAX_TREE_NODES = 20_000_000;
    public static final int MAX_TREE_DEPTH = 2_000;
    public static final int MAX_NAME_CHARS = 50_000;
    public static final int MAX_JSON_NESTING = 500;
    public static final int MAX_LINE_BYTES = 64 << 20;
    public static final long MAX_UNPACKED_BYTES = 64L << 30;

    /** Judged once 256 MiB are unpacked. Real logs and traces pack 5 to 50 times. */
    public static final int MAX_PACKING_RATIO = 500;

    private Limits() {}

    /** Whether a number from an input can be a size or a count. */
    public static boolean isFigure(long value) {
        return value >= 0 && value <= MAX_VALUE;
    }

    /** The figure, if it is within {@link #MAX_VALUE} either side of zero. */
    public static long checked(long value) {
        if (Math.abs(value) > MAX_VALUE) {
            throw new ExceededException("a figure is larger than the limit of " + Unit.BYTES.format(MAX_VALUE));
        }
        return value;
    }

    static void checkName(String name) {
        if (name.length() > MAX_NAME_CHARS) {
            throw new ExceededException(
                    "a name is longer than the limit of " + Unit.countOf(MAX_NAME_CHARS, "character"));
        }
    }

    /** An input is past a limit. The message is a cause, to which the opener adds the file. */
    public static final class ExceededException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public ExceededException(String cause) {
            super(cause);
        }
    }
}
