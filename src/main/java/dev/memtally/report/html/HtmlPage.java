package dev.memtally.report.html;

import com.github.mustachejava.DefaultMustacheFactory;
import dev.memtally.analysis.gpu.HeldObjects;
import dev.memtally.report.Content;
import dev.memtally.report.HeldGroups;
import dev.memtally.report.Table;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Fills the templates in the resources beside this class. They escape every value, and have no scripts. */
final class HtmlPage {
    /** A card with a table, trees or notes. */
    record Section(String heading, String aside, Optional<Table> table, List<HtmlTree> trees, List<String> notes) {
        static Section ofTable(String heading, String aside, Table table, Optional<String> note) {
            return new Section(
                    heading, aside, Optional.of(table), List.of(), note.stream().toList());
        }

        static Section ofHeld(String heading, HeldObjects held) {
            var groups = new HeldGroups(held);
            return ofTable(heading, "", groups.table(), groups.leftOut());
        }

        static Section ofTrees(String heading, String aside, List<HtmlTree> trees) {
            return new Section(heading, aside, Optional.empty(), trees, List.of());
        }

        static Section ofNotes(String heading, List<String> notes) {
            return new Section(heading, "", Optional.empty(), List.of(), notes);
        }
    }

    private HtmlPage() {}

    /** The page is made in memory, since the engine would hide a failure to write inside an exception of its own. */
    static Content render(String template, Object values) {
        return out -> {
            var page = new StringWriter();
            new DefaultMustacheFactory("dev/memtally/report/html")
                    .compile(template + ".mustache")
                    .execute(page, values);
            out.write(page.toString());
        };
    }

    /** A coordinate, to one decimal. */
    static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 10), 1).toPlainString();
    }

    /** A width in CSS. */
    static String percent(double fraction) {
        return number(fraction * 100) + "%";
    }
}
