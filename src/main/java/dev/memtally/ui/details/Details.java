package dev.memtally.ui.details;

import dev.memtally.analysis.Views;
import dev.memtally.analysis.sharing.SizeExplanation;
import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import dev.memtally.ui.state.Shown;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** All that is known of the selected node or process. */
record Details(String name, List<Fact> facts, String note, List<SizeExplanation.Link> links) {
    private static final int MAX_LINKS = 12;

    /** The figures of the process as a whole. */
    static Details ofProcess(Shown shown) {
        String title = shown.capture().process(shown.pid()).titleWithPid();
        Optional<Tree> os = Views.tree(shown.capture(), shown.snapshot(), shown.pid(), View.OS);
        if (os.isPresent()) {
            return new Details(title, Fact.ofSystem(shown, os.get()), "", List.of());
        }
        List<Fact> facts = shown.tree()
                .map(tree -> Fact.figuresOf(tree, Tree.ROOT, shown.view()))
                .orElse(List.of());
        return new Details(title + " · " + shown.view().label(), facts, "", List.of());
    }

    static Details ofNode(Shown shown, NodePath path) {
        Optional<Tree> holding = shown.tree().filter(tree -> tree.find(path) != Tree.NONE);
        if (holding.isEmpty()) {
            return new Details(
                    path.name(), List.of(), path.isRoot() ? "" : "It is not here at this moment.", List.of());
        }
        Tree tree = holding.get();
        if (tree.size() == 1) {
            // The page itself lists these figures.
            return new Details("", List.of(), "", List.of());
        }
        int node = tree.find(path);
        var facts = new ArrayList<>(Fact.figuresOf(tree, node, shown.view()));
        long change = shown.changeAt(node);
        if (change != Tree.ABSENT && shown.isChangeTelling(shown.view())) {
            Unit unit = shown.metric().unit();
            facts.add(new Fact("Since baseline", unit.formatChange(change), "", unit.formatExact(change)));
        }
        tree.attributes(node).forEach(each -> facts.add(new Fact(each.name(), each.text(), "", each.text())));
        Optional<SizeExplanation> why = SizeExplanation.of(shown.capture(), shown.snapshot(), shown.nodeAt(path));
        return new Details(
                path.isRoot() ? shown.view().label() + " in total" : tree.label(node),
                facts,
                why.map(SizeExplanation::sentence).orElse(""),
                why.stream()
                        .flatMap(each -> each.links().stream())
                        .limit(MAX_LINKS)
                        .toList());
    }
}
