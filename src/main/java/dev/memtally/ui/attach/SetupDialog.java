package dev.memtally.ui.attach;

import dev.memtally.live.adb.AdbSource;
import dev.memtally.live.adb.AngleSetup.Step;
import dev.memtally.live.adb.ShellCommand;
import dev.memtally.ui.widgets.Labels;
import dev.memtally.ui.widgets.Nodes;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Shows the commands that switch ANGLE's reports on and those that undo them, and runs either when told to. */
final class SetupDialog extends Form {
    static final String INVITATION = "Set up ANGLE…";

    private static final ButtonType RUN = new ButtonType("Run these commands", ButtonData.APPLY);
    private static final PseudoClass FAILURE = PseudoClass.getPseudoClass("failure");

    private final SetupModel model;
    private final VBox commands = new VBox();

    SetupDialog(Window owner, Machine machine, AdbSource source) {
        super(
                owner,
                "Switch on ANGLE's memory reports on " + source.device().name(),
                "The reports name every GPU allocation, and may slow the app. They need an ANGLE that was built with"
                        + " angle_always_log_info=true. Nothing changes until you run the commands.",
                RUN);
        model = new SetupModel(source.device(), machine.undoLists().apply(source.device()));
        commands.setId("commands");
        ScrollPane scroll = Nodes.scrolling(commands);
        scroll.setPrefHeight(280);
        add(choices(source), scroll, outcome());
        setContentWidth(780);
        addButtons();
        model.plan().subscribe(plan -> listCommands());
        model.undoing().subscribe(undoing -> listCommands());
    }

    private Node choices(AdbSource source) {
        var app = new TargetBox(DeviceUse.APP);
        source.app().ifPresent(app::fillIn);
        app.offerThoseOn(source.device());
        var ownBuild = new TextField();
        ownBuild.setPromptText("Empty for the device's own");
        ownBuild.setPrefColumnCount(24);
        Runnable replan = () -> model.planFor(app.text().getValue(), ownBuild.getText());
        app.getEditor().textProperty().subscribe((old, now) -> replan.run());
        ownBuild.textProperty().subscribe(text -> replan.run());
        var row = new HBox(field("App", app), field("Package of your ANGLE build", ownBuild));
        row.getStyleClass().add("fields");
        HBox.setHgrow(row.getChildren().get(0), Priority.ALWAYS);
        row.disableProperty().bind(model.isChanging());
        return row;
    }

    private Node outcome() {
        Label label = Labels.paragraph("", "setup-outcome");
        model.outcome().subscribe(outcome -> {
            label.setText(outcome.sentence());
            label.pseudoClassStateChanged(FAILURE, outcome.isFailure());
        });
        return label;
    }

    /** None is the default button: Enter in a field must not change the device. */
    private void addButtons() {
        getDialogPane().getButtonTypes().remove(ButtonType.CANCEL);
        getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        Node run = stayOn(RUN, model::run);
        run.getStyleClass().add("accent");
        ButtonBar.setButtonUniformSize(run, false);
        run.disableProperty()
                .bind(Bindings.createBooleanBinding(
                                () -> model.plan().get().value().isEmpty(), model.plan())
                        .or(model.isChanging()));
        addTool("Undo the set-up", model::undo)
                .disableProperty()
                .bind(Bindings.createBooleanBinding(() -> undoCommands().isEmpty(), model.undoing())
                        .or(model.isChanging()));
    }

    private List<ShellCommand> undoCommands() {
        return model.undoing().get().value().orElse(List.of());
    }

    private void listCommands() {
        List<Node> lines = new ArrayList<>(List.of(Labels.heading("To run in adb shell")));
        Answer<List<Step>> plan = model.plan().get();
        plan.value()
                .ifPresentOrElse(
                        steps -> steps.forEach(step -> lines.add(
                                new VBox(Labels.paragraph(step.purpose(), "muted", "small"), lineOf(step.command())))),
                        () -> lines.add(Labels.paragraph(plan.problem(), "muted")));
        String problem = model.undoing().get().problem();
        if (!undoCommands().isEmpty() || !problem.isEmpty()) {
            lines.add(Labels.heading("To undo what was run"));
            lines.add(
                    problem.isEmpty()
                            ? new VBox(
                                    3,
                                    undoCommands().stream()
                                            .map(SetupDialog::lineOf)
                                            .toArray(Node[]::new))
                            : Labels.paragraph(problem, "muted"));
        }
        commands.getChildren().setAll(lines);
    }

    private static Node lineOf(ShellCommand command) {
        return Labels.paragraph(command.text(), "mono");
    }
}
