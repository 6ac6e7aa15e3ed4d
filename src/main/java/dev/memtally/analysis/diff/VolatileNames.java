package dev.memtally.analysis.diff;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces the parts of a name that differ from run to run with a star. It remembers its answers, for one thread. */
final class VolatileNames implements UnaryOperator<String> {
    /** Tried only where {@link #mayStartAt} allows, which is at the start of a word. */
    private static final Pattern VOLATILE = Pattern.compile(String.join(
            "|",
            // db_0x1C84002905A0, but neither libc.so+0x2724a nor 1920x1080
            "(?<!\\+)0x\\p{XDigit}++",
            // mailbox_11:49:28:02:8E:B1:B9:64:4E:8D:32:57:C4:B7:59:AB
            "\\p{XDigit}{2}(?::\\p{XDigit}{2}){7,31}",
            // /dev/ashmem/0b1d7c95-397f-47ec-aae0-283f9fa4307f, __8a16347b9a1f937a, BrowserMetrics-698D4820-507A.pma
            "(?!0\\d{7}\\b)\\p{XDigit}{8,}+(?:-\\p{XDigit}{4,}+){0,4}(?!\\p{Alnum})",
            // tile_manager_-1673072929, [anon:stack_and_tls:25142], gralloc-1332.3; not the size in bucket_0000016
            "(?<=^|[_:# -])-?(?!0\\d)\\d++(?:\\.\\d++)?(?=$|]|_id_)",
            // /data/app/~~42B35iciPYMFHNQpBg57YQ==/com.example-XMzARdgqY5fgZKsfADNkGQ==/base.apk
            "(?<=[~-])[\\w-]{22}==",
            // /dev/shm/.org.chromium.Chromium.Ab3dEf
            "(?<=\\.(?:Chromium|Chrome)\\.)\\p{Alnum}{6}$"));

    private final Matcher matcher =
            VOLATILE.matcher("").useTransparentBounds(true).useAnchoringBounds(false);
    private final StringBuilder folded = new StringBuilder();
    private final Map<String, String> answers = new HashMap<>();

    @Override
    public String apply(String name) {
        return answers.computeIfAbsent(name, this::fold);
    }

    private String fold(String name) {
        folded.setLength(0);
        int copied = 0;
        for (int at = 0; at < name.length(); at = Math.max(at + 1, copied)) {
            if (mayStartAt(name, at)
                    && matcher.reset(name).region(at, name.length()).lookingAt()) {
                folded.append(name, copied, at).append('*');
                copied = matcher.end();
            }
        }
        return copied == 0 ? name : folded.append(name, copied, name.length()).toString();
    }

    /** Trying the pattern at every character would take nine tenths of a comparison's time. */
    private static boolean mayStartAt(String name, int at) {
        char before = at == 0 ? ' ' : name.charAt(at - 1);
        if (Character.isLetterOrDigit(before)) {
            return false;
        }
        char first = name.charAt(at);
        return Character.isDigit(first)
                || first == '-'
                || (HexFormat.isHexDigit(first) && at + 1 < name.length() && HexFormat.isHexDigit(name.charAt(at + 1)))
                || "~-.".indexOf(before) >= 0;
    }
}
