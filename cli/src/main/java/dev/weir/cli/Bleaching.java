package dev.weir.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The demo's experiment: first-order decay of a dye's absorbance, with an Arrhenius rate and an instrument's noise. */
record Bleaching(Path project) {
    private static final List<Integer> CELSIUS = List.of(25, 35, 45);
    private static final double ENERGY_OVER_R = 52_000 / 8.314;
    private static final double RATE_AT_25 = 0.021;
    private static final double NOISE = 0.002;
    private static final int MISCOPIED_CELSIUS = 45;
    private static final int MISCOPIED_MINUTE = 12;

    /** Writes the readings, one of which has two digits swapped. */
    void measure() throws IOException {
        Files.createDirectories(project.resolve("readings"));
        for (int celsius : CELSIUS) {
            write(celsius, celsius == MISCOPIED_CELSIUS);
        }
    }

    void correct() throws IOException {
        write(MISCOPIED_CELSIUS, false);
    }

    /** Moves one reading by its last digit. */
    void refine() throws IOException {
        revise(25, 14, reading -> reading.add(reading.ulp()));
    }

    /** Gives one reading in a unit that is a thousand times smaller. */
    void slip() throws IOException {
        revise(35, 20, reading -> reading.movePointRight(3));
    }

    private void revise(int celsius, int minute, UnaryOperator<BigDecimal> change) throws IOException {
        Matcher reading = Pattern.compile("(?m)(?<=^" + minute + ",).*").matcher(Files.readString(file(celsius)));
        Files.writeString(
                file(celsius),
                reading.replaceFirst(
                        found -> change.apply(new BigDecimal(found.group())).toPlainString()));
    }

    private Path file(int celsius) {
        return project.resolve("readings/" + celsius + ".csv");
    }

    private void write(int celsius, boolean miscopied) throws IOException {
        Random instrument = new Random(celsius);
        double rate = RATE_AT_25 * Math.exp(ENERGY_OVER_R * (1 / 298.15 - 1 / (273.15 + celsius)));
        StringBuilder table = new StringBuilder("minute,absorbance\n");
        for (int minute = 0; minute <= 30; minute += 2) {
            String reading = String.format(
                    Locale.ROOT, "%.3f", 0.95 * Math.exp(-rate * minute) + NOISE * instrument.nextGaussian());
            boolean swapped = miscopied && minute == MISCOPIED_MINUTE;
            table.append(minute + "," + (swapped ? reading.replaceFirst("\\.(.)(.)", ".$2$1") : reading) + "\n");
        }
        Files.writeString(file(celsius), table);
    }
}
