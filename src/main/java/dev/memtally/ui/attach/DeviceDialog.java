package dev.memtally.ui.attach;

import dev.memtally.live.LiveSource;
import dev.memtally.live.adb.AdbSource;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.workspace.Workspace;
import java.util.Optional;
import javafx.scene.layout.VBox;

/** Chooses an Android device, and what to record on it. */
final class DeviceDialog extends Form {
    private final DeviceUse use;
    private final DevicePicker devices;
    private final TargetBox target;
    private final IntervalBox interval = new IntervalBox();

    DeviceDialog(Attaching attaching, DeviceUse use) {
        super(attaching.owner(), use.title, use.explanation, ATTACH);
        this.use = use;
        Workspace workspace = attaching.workspace();
        var list = new DeviceList(attaching.machine(), workspace.settings());
        devices = new DevicePicker(list);
        target = new TargetBox(use);
        VBox targetField = field(use.target, target, Labels.paragraph(use.hint, "muted", "small"));
        var onDevice = new VBox(targetField, interval.asField());
        onDevice.getStyleClass().add("fields");
        onDevice.disableProperty().bind(devices.ready().map(Optional::isEmpty));
        add(field("Device", devices), onDevice);

        addTool(
                "Locate adb…",
                () -> workspace.dialogs().chooseFile("Choose the adb program").ifPresent(list::useAdb));
        if (use == DeviceUse.APP) {
            addTool(SetupDialog.INVITATION, () -> setUp(attaching.machine()))
                    .disableProperty()
                    .bind(buttonOf(ATTACH).disableProperty());
        }
        on(ATTACH, () -> source().ifPresent(source -> attaching.start(source, interval.chosen())));
        devices.ready().subscribe(device -> {
            device.ifPresent(target::offerThoseOn);
            judge();
        });
        target.getEditor().textProperty().subscribe(this::judge);
        showingProperty().subscribe(list::setWatched);
        focusFirst(devices);
        attachOnEnterIn(devices);
    }

    private Optional<LiveSource> source() {
        return devices.ready()
                .get()
                .flatMap(device -> use.sourceOf(device, target.text().getValue()));
    }

    private void judge() {
        buttonOf(ATTACH).setDisable(source().isEmpty());
        source().ifPresent(interval::suggestFor);
    }

    private void setUp(Machine machine) {
        if (source().orElse(null) instanceof AdbSource chosen) {
            new SetupDialog(getDialogPane().getScene().getWindow(), machine, chosen).show();
        }
    }
}
