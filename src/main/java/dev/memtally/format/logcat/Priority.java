package dev.memtally.format.logcat;

/** The letter that gives an entry's priority. Only its place matters here: it tells a header from other text. */
final class Priority {
    private Priority() {}

    /** Android Studio shows F as A. */
    static boolean isAt(Cursor line) {
        return switch (line.peek()) {
            case 'V', 'D', 'I', 'W', 'E', 'F', 'A' -> true;
            default -> false;
        };
    }

    /** Skips the letter and the character after it, if both are there. */
    static boolean skipWith(char following, Cursor line) {
        if (!isAt(line) || line.peek(1) != following) {
            return false;
        }
        line.advance(2);
        return true;
    }
}
