package dev.memtally.ui.attach;

import dev.memtally.ui.widgets.Labels;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Control;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogEvent;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The dialogs' common shape: a title, a sentence or two, labelled fields, a main button and Cancel. */
class Form extends Dialog<ButtonType> {
    static final ButtonType ATTACH = new ButtonType("Attach", ButtonData.OK_DONE);

    private static final double USUAL_WIDTH = 560;

    private final VBox body = new VBox();
    private boolean isCloseDue;

    Form(Window owner, String title, String explanation, ButtonType main) {
        initOwner(owner);
        setTitle(title);
        setOnCloseRequest(this::closeAfterThisEvent);
        body.getStyleClass().add("form");
        body.setPrefWidth(USUAL_WIDTH);
        add(new VBox(4, Labels.paragraph(title, "empty-title"), Labels.paragraph(explanation, "muted")));
        getDialogPane().setContent(body);
        getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        getDialogPane().getButtonTypes().addAll(main, ButtonType.CANCEL);
        buttonOf(main).getStyleClass().add("accent");
    }

    /** A control under its name, and over any notes. */
    static VBox field(String name, Node control, Node... notes) {
        Label label = Labels.of(name, "strong");
        label.setLabelFor(control);
        var field = new VBox(label, control);
        field.getChildren().addAll(notes);
        field.getStyleClass().add("field");
        return field;
    }

    final void add(Node... parts) {
        body.getChildren().addAll(parts);
    }

    final void setContentWidth(double width) {
        body.setPrefWidth(width);
    }

    final Node buttonOf(ButtonType type) {
        return getDialogPane().lookupButton(type);
    }

    /** Acts once the button has closed the dialog. */
    final void on(ButtonType type, Runnable action) {
        addEventHandler(DialogEvent.DIALOG_HIDDEN, event -> {
            if (type.equals(getResult())) {
                action.run();
            }
        });
    }

    /** Adds a button that leaves the dialog open. */
    final Node addTool(String text, Runnable action) {
        var type = new ButtonType(text, ButtonData.LEFT);
        getDialogPane().getButtonTypes().add(type);
        ButtonBar.setButtonUniformSize(buttonOf(type), false);
        return stayOn(type, action);
    }

    final Node stayOn(ButtonType type, Runnable action) {
        buttonOf(type).addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            action.run();
        });
        return buttonOf(type);
    }

    /** JavaFX 21 on GTK crashes if a window closes while a key press in one of its text fields is being handled. */
    private void closeAfterThisEvent(DialogEvent request) {
        if (!isCloseDue) {
            isCloseDue = true;
            request.consume();
            Platform.runLater(this::close);
        }
    }

    /** Lists and tables keep Enter for themselves. */
    final void attachOnEnterIn(Control list) {
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER && buttonOf(ATTACH) instanceof Button attach) {
                key.consume();
                attach.fire();
            }
        });
    }

    final void focusFirst(Node control) {
        addEventHandler(DialogEvent.DIALOG_SHOWN, event -> Platform.runLater(control::requestFocus));
    }
}
