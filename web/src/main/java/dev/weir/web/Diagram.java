package dev.weir.web;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** A folded lineage with a place for everything, laid out from left to right by ELK. */
public record Diagram(int width, int height, List<Box> boxes, List<Arrow> arrows, int nodes, int leftOut) {
    public static final int BOX_HEIGHT = 44;

    private static final int LONGEST_TITLE = 36;
    private static final double CHARACTER_WIDTH = 7.9;

    public record Box(
            int id, int x, int y, int width, String title, String fullTitle, String note, String style, String link) {}

    public record Arrow(int from, int to, String points) {}

    static {
        LayoutMetaDataService.getInstance().registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
    }

    static synchronized Diagram of(Folding folded) {
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 32.0);
        Map<String, ElkNode> nodes = new LinkedHashMap<>();
        folded.groups.forEach((id, group) -> {
            ElkNode node = ElkGraphUtil.createNode(graph);
            node.setDimensions(
                    28
                            + CHARACTER_WIDTH
                                    * Math.max(
                                            shorten(group.title()).length(),
                                            group.note().length() * 0.8),
                    BOX_HEIGHT);
            nodes.put(id, node);
        });
        List<ElkEdge> edges = folded.edges.stream()
                .map(edge -> ElkGraphUtil.createSimpleEdge(nodes.get(edge.get(0)), nodes.get(edge.get(1))))
                .toList();
        new LayeredLayoutProvider().layout(graph, new BasicProgressMonitor());

        List<Box> boxes = new ArrayList<>();
        for (Folding.Group group : folded.groups.values()) {
            ElkNode node = requireNonNull(nodes.get(group.id()));
            boxes.add(new Box(
                    boxes.size(),
                    (int) node.getX(),
                    (int) node.getY(),
                    (int) node.getWidth(),
                    shorten(group.title()),
                    group.title(),
                    group.note(),
                    group.state() + (group.origin() ? " origin" : ""),
                    group.link().toString()));
        }
        List<Arrow> arrows = edges.stream()
                .map(edge -> new Arrow(
                        graph.getChildren().indexOf(edge.getSources().getFirst()),
                        graph.getChildren().indexOf(edge.getTargets().getFirst()),
                        points(edge.getSections().getFirst())))
                .toList();
        return new Diagram(
                (int) graph.getWidth() + 1, (int) graph.getHeight() + 1, boxes, arrows, folded.nodes, folded.leftOut);
    }

    private static String shorten(String title) {
        return title.length() <= LONGEST_TITLE ? title : "…" + title.substring(title.length() - LONGEST_TITLE + 1);
    }

    private static String points(ElkEdgeSection section) {
        StringJoiner points = new StringJoiner(" ").add((int) section.getStartX() + "," + (int) section.getStartY());
        section.getBendPoints().forEach(bend -> points.add((int) bend.getX() + "," + (int) bend.getY()));
        return points.add((int) section.getEndX() + "," + (int) section.getEndY())
                .toString();
    }
}
