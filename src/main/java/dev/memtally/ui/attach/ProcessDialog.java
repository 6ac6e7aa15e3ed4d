package dev.memtally.ui.attach;

import dev.memtally.live.local.LocalProcess;
import dev.memtally.live.local.LocalSource;
import dev.memtally.model.Unit;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.widgets.Labels;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.collections.transformation.SortedList;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;

/** Picks processes of this computer. */
final class ProcessDialog extends Form {
    private final ObservableList<LocalProcess> all = FXCollections.observableArrayList();
    private final TableView<LocalProcess> table = new TableView<>();
    private final Label placeholder = Labels.paragraph("Listing the processes…", "muted");
    private final Latest listing = new Latest();

    ProcessDialog(Attaching attaching) {
        super(
                attaching.owner(),
                "Attach to a process",
                "Choose one or several. Each is recorded with the processes that it has started or will start.",
                ATTACH);
        var filter = new TextField();
        filter.setId("process-filter");
        var matching = new FilteredList<>(all);
        matching.predicateProperty().bind(filter.textProperty().map(ProcessDialog::containing));
        fillTable(new SortedList<>(matching));
        filter.textProperty().subscribe((old, text) -> table.getSelectionModel().clearAndSelect(0));
        var interval = new IntervalBox();
        interval.suggestFor(new LocalSource(List.of(ProcessHandle.current().pid())));
        add(field("Filter by name, pid or command line", filter, table), interval.asField());
        setContentWidth(780);
        focusFirst(filter);
        attachOnEnterIn(table);

        ObservableList<LocalProcess> chosen = table.getSelectionModel().getSelectedItems();
        buttonOf(ATTACH).disableProperty().bind(Bindings.isEmpty(chosen));
        addTool("Refresh", this::refresh);
        on(
                ATTACH,
                () -> attaching.start(
                        new LocalSource(chosen.stream().map(LocalProcess::pid).toList()), interval.chosen()));
        refresh();
    }

    private void fillTable(SortedList<LocalProcess> rows) {
        TableColumn<LocalProcess, Long> resident =
                column("Resident", 100, LocalProcess::residentBytes, Unit.BYTES::format);
        TableColumn<LocalProcess, Long> pid = column("Pid", 80, LocalProcess::pid, String::valueOf);
        Stream.of(resident, pid).forEach(column -> column.getStyleClass().add("numeric"));
        resident.setSortType(TableColumn.SortType.DESCENDING);
        table.getColumns()
                .addAll(List.of(
                        column("Name", 140, LocalProcess::name, name -> name),
                        pid,
                        resident,
                        column("Command line", 300, LocalProcess::commandLine, line -> line)));
        rows.comparatorProperty().bind(table.comparatorProperty());
        table.setItems(rows);
        table.getSortOrder().add(resident);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.setPlaceholder(placeholder);
        table.setAccessibleText("Processes");
        table.setPrefHeight(300);
    }

    private void refresh() {
        listing.submit(LocalProcess::all, found -> {
            placeholder.setText("No process matches.");
            all.setAll(found);
        });
    }

    private static Predicate<LocalProcess> containing(String text) {
        String wanted = text.strip().toLowerCase(Locale.ROOT);
        return process -> (process.name() + " " + process.pid() + " " + process.commandLine())
                .toLowerCase(Locale.ROOT)
                .contains(wanted);
    }

    private static <T> TableColumn<LocalProcess, T> column(
            String title, double width, Function<LocalProcess, T> value, Function<T, String> text) {
        var column = new TableColumn<LocalProcess, T>(title);
        column.setMinWidth(width);
        column.setCellValueFactory(cell -> new SimpleObjectProperty<>(value.apply(cell.getValue())));
        column.setCellFactory(owner -> {
            var cell = new TableCell<LocalProcess, T>();
            cell.textProperty().bind(cell.itemProperty().map(text));
            return cell;
        });
        return column;
    }
}
