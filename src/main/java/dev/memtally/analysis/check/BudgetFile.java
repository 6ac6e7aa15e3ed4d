package dev.memtally.analysis.check;

import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a budget file. It forgives case, spacing and line ends, and refuses whatever it would have to guess at: a
 * limit that was silently ignored would pass every build.
 *
 * <pre>
 * version = 1
 *
 * [JavaScript heap]
 * process = Renderer*
 * view = allocators
 * path = v8/main/heap
 * max = 200 MiB  # agreed for the 1 GiB devices
 * </pre>
 */
public final class BudgetFile {
    private static final String VERSION = "1";
    private static final List<String> KEYS = List.of("process", "view", "path", "metric", "max", "max-growth");

    // [JavaScript heap]
    private static final Pattern HEADING = Pattern.compile("\\[(.*)]");

    // max-growth = 5%
    private static final Pattern SETTING = Pattern.compile("([^=:]*+)[=:](.*)");

    // A comment starts the line or follows a space, so that a name may hold a # or a ;
    private static final Pattern COMMENT = Pattern.compile("^\\h*+;.*|(?:^|\\h)#.*");

    private final List<Budget> budgets = new ArrayList<>();
    private final Map<String, Value> section = new HashMap<>();
    private @Nullable Value heading;
    private boolean hasVersion;

    private BudgetFile() {}

    /** At least one budget. */
    public static List<Budget> parse(Reader text) throws IOException, BudgetException {
        var file = new BudgetFile();
        var lines = new BufferedReader(text);
        int number = 0;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            file.take(
                    ++number,
                    COMMENT.matcher(line)
                            .replaceFirst("")
                            .replace('\u00A0', ' ')
                            .strip());
        }
        file.endSection();
        if (file.budgets.isEmpty()) {
            throw new BudgetException(Math.max(number, 1), "the file has no budget; each starts with a [name]");
        }
        return List.copyOf(file.budgets);
    }

    private void take(int number, String line) throws BudgetException {
        Matcher name = HEADING.matcher(line);
        Matcher setting = SETTING.matcher(line);
        if (line.isEmpty()) {
            return;
        }
        if (!hasVersion) {
            takeVersion(number, setting);
        } else if (name.matches()) {
            endSection();
            heading = new Value(number, name.group(1).strip());
        } else if (setting.matches()) {
            set(normal(setting.group(1)), new Value(number, unquoted(setting.group(2))));
        } else {
            throw new BudgetException(number, "expected \"key = value\" or a [name]");
        }
    }

    private void takeVersion(int number, Matcher setting) throws BudgetException {
        if (!setting.matches() || !normal(setting.group(1)).equals("version")) {
            throw new BudgetException(number, "a budget file starts with \"version = " + VERSION + "\"");
        }
        if (!unquoted(setting.group(2)).equals(VERSION)) {
            throw new BudgetException(number, "this Memtally reads budget files of version " + VERSION + " only");
        }
        hasVersion = true;
    }

    private void set(String key, Value value) throws BudgetException {
        if (!KEYS.contains(key)) {
            throw value.unknown("key", key, KEYS.stream());
        }
        if (heading == null) {
            throw new BudgetException(value.line, "\"" + key + "\" belongs under a budget's [name]");
        }
        if (value.text.isEmpty()) {
            throw new BudgetException(value.line, "\"" + key + "\" has no value");
        }
        if (section.put(key, value) != null) {
            throw new BudgetException(
                    value.line, "\"" + key + "\" is given twice; another budget needs its own [name]");
        }
    }

    private void endSection() throws BudgetException {
        if (heading == null) {
            return;
        }
        Value name = heading;
        View view = choice("view", View.values(), View::id).orElseThrow(() -> name.lacks("view"));
        Optional<Metric> metric = choice("metric", Metric.values(), Metric::id);
        Unit unit = metric.map(Metric::unit).orElse(Unit.BYTES);
        Optional<Amount> max = amount("max", unit);
        Optional<Amount> maxGrowth = amount("max-growth", unit);
        if (max.isEmpty() && maxGrowth.isEmpty()) {
            throw name.lacks("max or max-growth");
        }
        budgets.add(new Budget(
                name.text, text("process"), view, NodePath.parse(text("path").orElse(".")), metric, max, maxGrowth));
        section.clear();
    }

    private Optional<String> text(String key) {
        return Optional.ofNullable(section.get(key)).map(Value::text);
    }

    private <T> Optional<T> choice(String key, T[] choices, Function<T, String> id) throws BudgetException {
        Value value = section.get(key);
        if (value == null) {
            return Optional.empty();
        }
        return Optional.of(Stream.of(choices)
                .filter(choice -> normal(id.apply(choice)).equals(normal(value.text)))
                .findFirst()
                .orElseThrow(
                        () -> value.unknown(key, value.text, Stream.of(choices).map(id))));
    }

    private Optional<Amount> amount(String key, Unit unit) throws BudgetException {
        Value value = section.get(key);
        if (value == null) {
            return Optional.empty();
        }
        if (key.equals("max") && value.text.endsWith("%")) {
            throw new BudgetException(value.line, "a percentage is of the baseline, so it goes with max-growth");
        }
        try {
            return Optional.of(Amount.parse(value.text, unit));
        } catch (IllegalArgumentException wrong) {
            throw new BudgetException(value.line, String.valueOf(wrong.getMessage()));
        }
    }

    /** {@code Max growth}, {@code max_growth} and {@code max-growth} are one word. */
    private static String normal(String word) {
        return word.strip().toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
    }

    private static String unquoted(String value) {
        return value.strip().replaceFirst("^([\"'])(.*)\\1$", "$2");
    }

    private record Value(int line, String text) {
        BudgetException unknown(String what, String word, Stream<String> known) {
            return new BudgetException(
                    line,
                    "\"" + word + "\" is not a " + what + "; use one of " + known.collect(Collectors.joining(", ")));
        }

        BudgetException lacks(String key) {
            return new BudgetException(line, "[" + text + "] has no " + key);
        }
    }
}
