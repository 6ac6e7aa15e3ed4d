package dev.memtally.cli;

import dev.memtally.model.ProcessInfo;
import dev.memtally.model.View;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Iterator;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** How the values of options are read, and what the shell offers for them. */
final class Values {
    private Values() {}

    /** {@code 80}, {@code 82.5} or {@code 80%}. */
    static final class Percent implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            String number = text.replaceFirst("%$", "");
            if (!number.matches("\\d*\\.?\\d+") || new BigDecimal(number).compareTo(BigDecimal.valueOf(100)) > 0) {
                throw new TypeConversionException("'" + text + "' is not a percentage from 0 to 100");
            }
            return Double.valueOf(number);
        }
    }

    /** A number, or {@code *} for the whole capture as in exports. */
    static final class Pid implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            if (!text.matches("\\*|\\d{1,18}")) {
                throw new TypeConversionException("'" + text + "' is neither a pid nor * for the whole capture");
            }
            return text.equals("*") ? ProcessInfo.ALL : Long.parseLong(text);
        }
    }

    static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("\\d{1,9}")) {
                throw new TypeConversionException("'" + text + "' is not a whole number of 0 or more");
            }
            return Integer.valueOf(text);
        }
    }

    static final class Port implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("[1-9]\\d{0,4}") || Integer.parseInt(text) > 65_535) {
                throw new TypeConversionException("'" + text + "' is not a port from 1 to 65535");
            }
            return Integer.valueOf(text);
        }
    }

    /** {@code 10} or {@code 0.5}. */
    static final class Seconds implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            if (!text.matches("\\d{0,8}\\.?\\d{1,3}")
                    || Double.parseDouble(text) < 0.1
                    || Double.parseDouble(text) > 1e8) {
                throw new TypeConversionException("'" + text + "' is not a number of seconds from 0.1 to 100000000");
            }
            return Duration.ofMillis(Math.round(Double.parseDouble(text) * 1000));
        }
    }

    static final class ViewIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(View.values()).map(View::id).iterator();
        }
    }
}
