package dev.memtally.ui.attach;

import dev.memtally.live.devtools.DevToolsSource;
import dev.memtally.ui.settings.Settings;
import dev.memtally.ui.widgets.Labels;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** Asks for the DevTools port of a browser on this computer. */
final class PortDialog extends Form {
    private static final String SETTING = "devtools.port";
    private static final int MAX_PORT = 65_535;

    PortDialog(Attaching attaching) {
        super(
                attaching.owner(),
                "Attach to Chromium or Cobalt",
                "Memtally asks the browser for detailed memory dumps through its DevTools port.",
                ATTACH);
        Settings settings = attaching.workspace().settings();
        var port = new TextField(settings.text(SETTING).orElse(Integer.toString(DevToolsSource.DEFAULT_PORT)));
        port.setId("port");
        Label hint = Labels.paragraph("", "muted", "small");
        port.textProperty().subscribe(text -> {
            Optional<Integer> number = portIn(text);
            buttonOf(ATTACH).setDisable(number.isEmpty());
            hint.setText(number.map(valid -> "Start the browser with --remote-debugging-port=" + valid
                            + "; Chrome also needs --user-data-dir.")
                    .orElse("A port is a number from 1 to " + MAX_PORT + "."));
        });
        var interval = new IntervalBox();
        interval.suggestFor(new DevToolsSource(DevToolsSource.DEFAULT_PORT));
        add(field("Port", port, hint), interval.asField());
        focusFirst(port);
        on(
                ATTACH,
                () -> portIn(port.getText()).ifPresent(number -> {
                    settings.setText(SETTING, number.toString());
                    attaching.start(new DevToolsSource(number), interval.chosen());
                }));
    }

    private static Optional<Integer> portIn(String text) {
        return Optional.of(text.strip())
                .filter(digits -> digits.matches("[1-9]\\d{0,4}"))
                .map(Integer::valueOf)
                .filter(port -> port <= MAX_PORT);
    }
}
