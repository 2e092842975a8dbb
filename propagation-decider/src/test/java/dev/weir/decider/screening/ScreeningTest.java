package dev.weir.decider.screening;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.decider.screening.Finding.Rule;
import dev.weir.tables.Source;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreeningTest {
    private static final Verdict PASS = new Verdict.Pass();

    /** A level far from zero that wavers, as a concentration does. Year 2005 has 345.25. */
    private static final String LEVELS = table(30, i -> (340 + i + (i % 3 == 0 ? 2 : 0)) + ".25");

    /** Values on both sides of zero, in no order. Year 2005 has 0.35. */
    private static final String ANOMALIES = table(30, i -> decimal((i * 37 % 100 - 50) / 100.0, 2));

    @Test
    void aUnitSlipIsHeldWithItsRowAndColumn() {
        assertThat(findings(LEVELS, LEVELS.replace("345.25\n2006", "345250\n2006")))
                .containsExactly(new Finding(
                        Rule.SLIP,
                        "Year=2005",
                        "Mean",
                        "Mean in the row Year=2005 (line 7) went from 345.25 to 345250, about 1000 times its old"
                                + " value. Is the unit or the decimal point wrong?"));
    }

    @ParameterizedTest
    @CsvSource({"0.345,SLIP", "-345.3,SLIP", "3460,SLIP", "-999,MISSING_VALUE_CODE", "777,OUTLIER", "inf,OUTLIER"})
    void grossErrorsAreHeldByTheirCause(String value, Rule rule) {
        assertThat(rules(LEVELS, LEVELS.replace("2005,345.25", "2005," + value)))
                .containsExactly(rule);
    }

    @ParameterizedTest
    @CsvSource({"0.00035", "-0.35", "0.035"})
    void aSlipInsideTheRangeIsHeldForKeepingItsDigits(String value) {
        assertThat(rules(ANOMALIES, ANOMALIES.replace("2005,0.35", "2005," + value)))
                .containsExactly(Rule.SLIP);
    }

    @Test
    void aRevisedValueThatSlipsIsHeldForBeingFinerThanItsColumn() {
        assertThat(rules(ANOMALIES, ANOMALIES.replace("2005,0.35", "2005,0.00036")))
                .containsExactly(Rule.SLIP);
    }

    @Test
    void aSlipInsideTheRangeIsHeldForLeavingItsNeighbours() {
        String ramp = table(40, i -> decimal(i - 19.5, 1));

        assertThat(rules(ramp, ramp.replace("2038,18.5", "2038,-18.3"))).containsExactly(Rule.SLIP);
    }

    @Test
    void aWholeColumnInAnotherUnitIsOneFinding() {
        String grams = table(30, i -> decimal(340 + i, 0));

        assertThat(findings(grams, table(30, i -> decimal((340 + i) / 1000.0, 3))))
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("1/1000 of", "29 more cells");
    }

    @Test
    void aNewRowIsJudgedByTheRowsNextToIt() {
        assertThat(findings(LEVELS, LEVELS + "2030,0.3705\n").getFirst().message())
                .contains("Year=2030", "1/1000 of the 369.25 next to it");
        assertThat(screen(LEVELS, LEVELS + "2030,370.5\n")).isEqualTo(PASS);
    }

    @Test
    void theRepairOfASlipPasses() {
        assertThat(screen(LEVELS.replace("2005,345.25", "2005,345250"), LEVELS)).isEqualTo(PASS);
    }

    @Test
    void aSmallRevisionAcrossZeroPasses() {
        String before = ANOMALIES.replace("2005,0.35", "2005,0.01");

        assertThat(screen(before, before.replace("2005,0.01", "2005,-0.01"))).isEqualTo(PASS);
    }

    @Test
    void aCodeThatTheColumnUsesPassesAndHidesNothing() {
        String coded = LEVELS.replace("2001,341.25", "2001,-999");

        assertThat(screen(coded, coded + "2030,-999\n")).isEqualTo(PASS);
        assertThat(rules(coded, coded + "2030,777\n")).containsExactly(Rule.OUTLIER);
    }

    @Test
    void clocksCountersAndSeriesMayGrow() {
        String clock = table(12, i -> String.valueOf(1_700_000_000 + i));
        String dilutions = table(10, i -> "1e" + i);

        assertThat(screen(clock, clock + "2012,1700086400\n")).isEqualTo(PASS);
        assertThat(rules(clock, clock + "2012,1700086400000\n")).containsExactly(Rule.SLIP);
        assertThat(screen(table(10, String::valueOf), table(5000, String::valueOf)))
                .isEqualTo(PASS);
        assertThat(screen(dilutions, dilutions + "2010,1e10\n")).isEqualTo(PASS);
    }

    @Test
    void constantColumnsAndShortTablesAreNotJudged() {
        assertThat(screen(table(20, _ -> "0.1"), table(20, i -> i == 3 ? "100" : "0.1")))
                .isEqualTo(PASS);
        assertThat(screen(table(9, String::valueOf), table(1, _ -> "1e9"))).isEqualTo(PASS);
    }

    @Test
    void losingMoreThanHalfOfTheRowsIsHeld() {
        assertThat(screen(table(20, String::valueOf), table(10, String::valueOf)))
                .isEqualTo(PASS);
        assertThat(findings(table(20, String::valueOf), table(9, String::valueOf))
                        .getFirst()
                        .message())
                .startsWith("The number of rows fell from 20 to 9.");
    }

    @Test
    void anEmptiedFileIsHeldThoughItsStatedKeyIsGone() {
        Verdict verdict = Screening.sourceTable(csv(LEVELS), csv(""), List.of("Year"), Map.of());

        assertThat(((Verdict.Hold) verdict).reason()).contains("fell from 30 to 0");
    }

    @Test
    void rowsThatDisagreeWithTheHeaderAreHeldOnce() {
        String ragged = LEVELS.replace(".25\n", ".25,7\n");

        assertThat(findings(LEVELS, ragged))
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .startsWith("30 rows have 3 fields under a header of 2, starting at line 2 (Year=2000).");
        assertThat(screen(ragged, ragged + "2030,370.25,7\n")).isEqualTo(PASS);
        assertThat(rules(LEVELS.replace("341.25", "341.25,7"), ragged)).containsExactly(Rule.FIELD_COUNT);
    }

    @Test
    void anUnreadableUpdateIsNotHeld() {
        assertThat(screen(LEVELS, LEVELS + "2030,\"1"))
                .isInstanceOfSatisfying(
                        Verdict.Unscreened.class,
                        verdict -> assertThat(verdict.reason()).contains("line 32"));
    }

    @Test
    void aScalarIsHeldOutsideItsRangeOrOnALargeJumpByAPowerOfTen() {
        assertThat(((Verdict.Hold) Screening.scalar("rate", 2, 3.5, 0.1, new Range(0, 3))).reason())
                .isEqualTo("rate is 3.5, outside its stated range of 0 to 3.");
        assertThat(((Verdict.Hold) Screening.scalar("rate", 2, -2.01, 0.1, Range.ANY)).reason())
                .contains("the negative of", "uncertainty of 0.1");
        assertThat(Screening.scalar("rate", 0.02, 0.2, 0.1, Range.ANY)).isEqualTo(PASS);
        assertThat(Screening.scalar("rate", 2, 7, 0.1, Range.ANY)).isEqualTo(PASS);
        assertThat(Screening.scalar("rate", 4, 4, 0.1, new Range(0, 3))).isEqualTo(PASS);
        assertThat(Screening.scalar("rate", 2000, 2, 0.1, new Range(0, 3))).isEqualTo(PASS);
    }

    @Test
    void aDerivedTableIsJudgedOnlyByWhatIsStatedWithItsAcceptedUncertainties() {
        Map<String, Stated> stated = Map.of("v", new Stated(new Uncertainty.InColumn("u"), new Range(0, 100)));
        Source accepted = csv("id,v,u\na,2,0.1\nb,3,9\n");

        Verdict verdict =
                Screening.derivedTable(accepted, csv("id,v,u\na,20,10\nb,30,9\nc,101,1\n"), List.of(), stated);

        assertThat(((Verdict.Hold) verdict).findings())
                .extracting(finding -> finding.rule() + " " + finding.row())
                .containsExactly("SLIP id=a", "STATED_RANGE id=c");
        assertThat(Screening.derivedTable(csv(LEVELS), csv("Year,Mean\n"), List.of(), Map.of()))
                .isEqualTo(PASS);
    }

    @Property(seed = "3", tries = 60)
    void revisingEveryCellOfANoisySeriesPasses(@ForAll long seed, @ForAll @IntRange(min = 2, max = 4) int decimals) {
        Random random = new Random(seed);
        double[] values = random.doubles(200, -0.5, 0.5).toArray();

        assertThat(screen(
                        table(200, i -> decimal(values[i], decimals)),
                        table(200, i -> decimal(values[i] + 0.03 * random.nextGaussian(), decimals))))
                .isEqualTo(PASS);
    }

    @Property(seed = "4", tries = 60)
    void anySlipOfALevelIsHeldAtItsRow(
            @ForAll @IntRange(max = 29) int row,
            @ForAll @IntRange(min = -4, max = 4) int decades,
            @ForAll boolean flip) {
        BigDecimal factor = BigDecimal.valueOf(flip || decades == 0 ? -1 : 1).scaleByPowerOfTen(decades);
        IntFunction<BigDecimal> level = i -> BigDecimal.valueOf(1001 + 70L * i, 1);

        List<Finding> findings = findings(
                table(30, i -> level.apply(i).toString()),
                table(
                        30,
                        i -> level.apply(i)
                                .multiply(i == row ? factor : BigDecimal.ONE)
                                .toString()));

        assertThat(findings).extracting(Finding::row).containsExactly("Year=" + (2000 + row));
    }

    private static String table(int rows, IntFunction<String> mean) {
        return IntStream.range(0, rows)
                .mapToObj(i -> (2000 + i) + "," + mean.apply(i) + "\n")
                .collect(Collectors.joining("", "Year,Mean\n", ""));
    }

    private static String decimal(double value, int decimals) {
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .toPlainString();
    }

    private static Source csv(String text) {
        return Source.of("t.csv", text);
    }

    private static Verdict screen(String accepted, String update) {
        return Screening.sourceTable(csv(accepted), csv(update));
    }

    private static List<Finding> findings(String accepted, String update) {
        return screen(accepted, update) instanceof Verdict.Hold hold ? hold.findings() : List.of();
    }

    private static List<Rule> rules(String accepted, String update) {
        return findings(accepted, update).stream().map(Finding::rule).toList();
    }
}
