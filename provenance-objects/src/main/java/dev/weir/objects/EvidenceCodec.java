package dev.weir.objects;

import dev.weir.objects.proto.Proto;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The stored form of the decider's records. */
@SuppressWarnings("EnumOrdinal") // The model's enums state that their order is the format's.
public final class EvidenceCodec {
    private EvidenceCodec() {}

    public static byte[] encode(Ruling ruling) {
        return proto(ruling).build().toByteArray();
    }

    static Proto.Ruling.Builder proto(Ruling ruling) {
        return Proto.Ruling.newBuilder()
                .setBlock(ruling.block())
                .setOutcomeValue(ruling.outcome().ordinal())
                .setCommit(ruling.commit())
                .setCostMillis(ruling.cost().toMillis())
                .setBasis(Encoder.digest(ruling.basis()))
                .setSubject(Encoder.digest(ruling.subject()))
                .setGrounds(Encoder.content(ruling.grounds()));
    }

    public static Ruling ruling(byte[] bytes) {
        return Decoder.decode(bytes, Proto.Ruling.parser(), EvidenceCodec::ruling);
    }

    static Ruling ruling(Proto.Ruling proto) {
        return new Ruling(
                proto.getBlock(),
                Ruling.Outcome.values()[proto.getOutcomeValue()],
                proto.getCommit(),
                Duration.ofMillis(proto.getCostMillis()),
                Decoder.digest(proto.getBasis()),
                Decoder.digest(proto.getSubject()),
                Decoder.content(proto.getGrounds()));
    }

    public static byte[] encode(Grounds grounds) {
        Proto.Grounds.Builder proto = Proto.Grounds.newBuilder()
                .setReason(grounds.reason())
                .addAllSteps(grounds.steps())
                .addAllMetrics(figures(grounds.metrics()));
        grounds.tests()
                .forEach((metric, path) -> proto.addTests(
                        Proto.Series.newBuilder().setSubject(metric).addAllValues(path)));
        Grounds.Lesson lesson = grounds.lesson();
        if (lesson != null) {
            proto.setLesson(Proto.Lesson.newBuilder()
                    .addAllMoves(figures(lesson.moves()))
                    .addAllQuantities(figures(lesson.quantities()))
                    .setUncertainties(lesson.uncertainties())
                    .setThresholdScale(lesson.thresholdScale()));
        }
        if (grounds.anchor() != null) {
            proto.setAnchor(Encoder.content(grounds.anchor()));
        }
        return proto.build().toByteArray();
    }

    public static Grounds grounds(byte[] bytes) {
        return Decoder.decode(
                bytes,
                Proto.Grounds.parser(),
                proto -> new Grounds(
                        proto.getReason(),
                        List.copyOf(proto.getStepsList()),
                        numbers(proto.getMetricsList()),
                        proto.getTestsList().stream()
                                .collect(Collectors.toMap(
                                        Proto.Series::getSubject, test -> List.copyOf(test.getValuesList()))),
                        proto.hasLesson() ? lesson(proto.getLesson()) : null,
                        proto.hasAnchor() ? Decoder.content(proto.getAnchor()) : null));
    }

    private static Grounds.Lesson lesson(Proto.Lesson proto) {
        return new Grounds.Lesson(
                numbers(proto.getMovesList()),
                numbers(proto.getQuantitiesList()),
                proto.getUncertainties(),
                proto.getThresholdScale());
    }

    public static byte[] encode(Anchor anchor) {
        Proto.Anchor.Builder proto = Proto.Anchor.newBuilder().addAllParameters(Encoder.pairs(anchor.parameters()));
        anchor.files()
                .forEach((name, content) -> proto.addFiles(
                        Proto.Anchor.File.newBuilder().setName(name.toString()).setContent(Encoder.content(content))));
        return proto.build().toByteArray();
    }

    public static Anchor anchor(byte[] bytes) {
        return Decoder.decode(bytes, Proto.Anchor.parser(), proto -> {
            Map<Name, Content> files = new TreeMap<>();
            proto.getFilesList()
                    .forEach(file -> files.put(Name.of(file.getName()), Decoder.content(file.getContent())));
            return new Anchor(files, Decoder.pairs(proto.getParametersList()));
        });
    }

    private static List<Proto.Figures> figures(Map<String, Map<String, Double>> numbers) {
        List<Proto.Figures> all = new ArrayList<>();
        numbers.forEach((subject, values) -> {
            Proto.Figures.Builder figures = Proto.Figures.newBuilder().setSubject(subject);
            values.forEach((name, value) -> figures.addFigures(
                    Proto.Figures.Figure.newBuilder().setName(name).setValue(value)));
            all.add(figures.build());
        });
        return all;
    }

    private static Map<String, Map<String, Double>> numbers(List<Proto.Figures> all) {
        Map<String, Map<String, Double>> numbers = new LinkedHashMap<>();
        for (Proto.Figures figures : all) {
            Map<String, Double> values = new LinkedHashMap<>();
            figures.getFiguresList().forEach(figure -> values.put(figure.getName(), figure.getValue()));
            numbers.put(figures.getSubject(), values);
        }
        return numbers;
    }
}
