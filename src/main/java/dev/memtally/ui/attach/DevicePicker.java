package dev.memtally.ui.attach;

import dev.memtally.live.adb.Device;
import dev.memtally.live.adb.DeviceEntry;
import dev.memtally.ui.attach.DeviceList.Plugged;
import dev.memtally.ui.widgets.Labels;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The list of devices, each with its state. The user's choice survives a pulled cable. */
final class DevicePicker extends ListView<Plugged> {
    private final ObjectProperty<Optional<Device>> ready = new SimpleObjectProperty<>(Optional.empty());
    private Optional<DeviceEntry> chosen = Optional.empty();
    private boolean isRefilling;

    DevicePicker(DeviceList list) {
        setId("devices");
        Label whyEmpty = Labels.paragraph("", "muted");
        whyEmpty.textProperty().bind(list.whyEmpty());
        setPlaceholder(whyEmpty);
        setCellFactory(view -> new Cell());
        list.devices().subscribe(() -> refill(list.devices()));
        getSelectionModel().selectedItemProperty().subscribe((old, now) -> {
            if (!isRefilling) {
                choose();
            }
        });
    }

    /** The selected device, if it can be used now. */
    ReadOnlyObjectProperty<Optional<Device>> ready() {
        return ready;
    }

    private void refill(List<Plugged> devices) {
        isRefilling = true;
        getItems().setAll(devices);
        getSelectionModel().clearSelection();
        devices.stream()
                .filter(device -> chosen.map(
                                old -> old.serial().equals(device.entry().serial()))
                        .orElse(device.entry().isReady()))
                .findFirst()
                .ifPresent(getSelectionModel()::select);
        isRefilling = false;
        choose();
    }

    private void choose() {
        Optional<Plugged> selected = Optional.ofNullable(getSelectionModel().getSelectedItem());
        chosen = selected.map(Plugged::entry).or(() -> chosen);
        Optional<Device> device = selected.flatMap(Plugged::ifReady);
        if (!device.map(Device::serial).equals(ready.get().map(Device::serial))) {
            ready.set(device);
        }
    }

    private static final class Cell extends ListCell<Plugged> {
        Cell() {
            // As wide as the list, so that a long sentence wraps.
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Plugged device, boolean isEmpty) {
            super.updateItem(device, isEmpty);
            setGraphic(device == null ? null : describe(device.entry()));
            setAccessibleText(device == null ? null : device.entry().sentence());
        }

        private Node describe(DeviceEntry entry) {
            var icon = new FontIcon(entry.isReady() ? Feather.SMARTPHONE : Feather.ALERT_TRIANGLE);
            Label state = Labels.paragraph(
                    entry.isReady() ? entry.serial() + " · ready" : entry.sentence(), "muted", "small");
            state.prefWidthProperty().bind(getListView().widthProperty().subtract(80));
            var row = new HBox(icon, new VBox(Labels.of(entry.name(), "strong"), state));
            row.getStyleClass().addAll("device", entry.isReady() ? "ready" : "unready");
            return row;
        }
    }
}
