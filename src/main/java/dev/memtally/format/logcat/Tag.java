package dev.memtally.format.logcat;

/** Who wrote an entry, as far as that matters here. */
public enum Tag {
    ANGLE,
    ACTIVITY_MANAGER,
    ZYGOTE,
    CHATTY,
    GRAPHICS_ENVIRONMENT,
    /** Any other tag. */
    OTHER,
    /** The form has no tags, so the message may be anyone's. */
    NONE,
    /** That of a header which came before the lines at hand. */
    EARLIER;

    private static final Literal ANGLE_NAME = Literal.of("ANGLE");
    private static final Literal ACTIVITY_MANAGER_NAME = Literal.of("ActivityManager");
    private static final Literal ZYGOTE_NAME = Literal.of("Zygote");
    private static final Literal CHATTY_NAME = Literal.of("chatty");
    private static final Literal GRAPHICS = Literal.of("Graphics");
    private static final Literal ENVIRONMENT = Literal.of("Environment");

    /** Whether a message with this tag may be that writer's. */
    public boolean mayBe(Tag writer) {
        return this == writer || this == NONE;
    }

    /** Reads a tag that ends at a character. If it is {@link #OTHER}, the cursor is left anywhere in it. */
    static Tag readUpTo(char end, Cursor line) {
        Tag tag = skipName(line);
        return line.skip(end) ? tag : OTHER;
    }

    /** Skips a known name and its padding. What follows tells whether that was the whole tag. */
    static Tag skipName(Cursor line) {
        Tag tag = line.skip(ANGLE_NAME) ? ANGLE : skipRareName(line);
        line.skipSpaces();
        return tag;
    }

    private static Tag skipRareName(Cursor line) {
        return switch (line.peek()) {
            case 'A' -> line.skip(ACTIVITY_MANAGER_NAME) ? ACTIVITY_MANAGER : OTHER;
            case 'Z' -> line.skip(ZYGOTE_NAME) ? ZYGOTE : OTHER;
            case 'c' -> line.skip(CHATTY_NAME) ? CHATTY : OTHER;
            case 'G' -> line.skip(GRAPHICS) && line.skip(ENVIRONMENT) ? GRAPHICS_ENVIRONMENT : OTHER;
            default -> OTHER;
        };
    }
}
