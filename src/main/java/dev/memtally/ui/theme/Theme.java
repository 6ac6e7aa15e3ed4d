package dev.memtally.ui.theme;

import static java.nio.charset.StandardCharsets.UTF_8;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.net.URL;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Scene;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.stage.Window;

/** Light or dark. Like JavaFX's own base style sheet, the choice holds for every window of the process. */
public enum Theme {
    LIGHT,
    DARK;

    private static final ObjectProperty<Theme> CURRENT = new SimpleObjectProperty<>(LIGHT);
    private static final String PALETTE_URL_START = "data:text/css;base64,";

    private static final String FONT_FAMILY = "Inter";

    static {
        // Our own typeface makes text equally wide on every platform.
        for (String face : List.of("Regular", "Bold")) {
            URL file = Theme.class.getResource("/com/formdev/flatlaf/fonts/inter/Inter-" + face + ".otf");
            Font.loadFont(Objects.requireNonNull(file).toExternalForm(), 0);
        }
    }

    /** It outlives every pane, so listen through a weak listener. */
    public static ReadOnlyObjectProperty<Theme> current() {
        return CURRENT;
    }

    /** Gives a scene the app's style. Pop-ups and owned dialogs take it from their owner. */
    public static void dress(Scene scene) {
        Theme theme = CURRENT.get();
        Application.setUserAgentStylesheet(theme.baseSheet());
        scene.getStylesheets()
                .addAll(
                        theme.paletteSheet(),
                        sheet("app.css"),
                        sheet("panes.css"),
                        sheet("charts.css"),
                        sheet("live.css"));
    }

    /** The address of a style sheet in the window's resource folder. */
    public static String sheet(String fileName) {
        return Objects.requireNonNull(Theme.class.getResource("/dev/memtally/ui/" + fileName), fileName)
                .toExternalForm();
    }

    /** The window's typeface, for text on a canvas. */
    public static Font font(double size, FontWeight weight) {
        return Font.font(FONT_FAMILY, weight, size);
    }

    /** Switches every open window to this theme. */
    public void apply() {
        if (this == CURRENT.get()) {
            return;
        }
        Application.setUserAgentStylesheet(baseSheet());
        for (Window window : Window.getWindows()) {
            window.getScene()
                    .getStylesheets()
                    .replaceAll(url -> url.startsWith(PALETTE_URL_START) ? paletteSheet() : url);
        }
        CURRENT.set(this);
    }

    private String baseSheet() {
        return (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet();
    }

    private String paletteSheet() {
        var css = new StringBuilder(".root {");
        for (Swatch swatch : Swatch.values()) {
            css.append(swatch.css()).append(':').append(swatch.hexIn(this)).append(';');
        }
        return PALETTE_URL_START
                + Base64.getEncoder().encodeToString(css.append('}').toString().getBytes(UTF_8));
    }
}
