package dev.weir.example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.client.Event;
import dev.weir.client.Recording;
import dev.weir.client.Weir;
import dev.weir.objects.Run;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.Comparator;

/** Stores a spectrum, records its own search for the peak, and sees that result go stale when the spectrum changes. */
public final class PeakFit {
    private static final String SPECTRUM = "raw/run-42.csv";
    private static final String PEAK = "peaks/run-42.txt";

    private PeakFit() {}

    /** Takes the folder of a store, which it makes if need be. */
    public static void main(String[] arguments) throws IOException {
        try (Weir weir = Weir.create(Path.of(arguments[0]))) {
            weir.put(SPECTRUM, "mass,count\n101,3\n102,17\n103,5\n".getBytes(UTF_8));
            findPeak(weir);

            weir.put(SPECTRUM, "mass,count\n101,3\n102,17\n103,50\n".getBytes(UTF_8));
            weir.status().forEach(object -> System.out.println(object.reference() + " is " + object.state()));

            findPeak(weir);
            for (Event version : weir.history(PEAK)) {
                try (InputStream peak = weir.read(version.entry())) {
                    Run run = requireNonNull(weir.describe(version.entry()).run());
                    System.out.println(
                            version.entry() + " from " + run.inputs() + ": " + new String(peak.readAllBytes(), UTF_8));
                }
            }
        }
    }

    private static void findPeak(Weir weir) throws IOException {
        try (Recording run = weir.record("peak-fit");
                BufferedReader spectrum = new BufferedReader(new InputStreamReader(run.input(SPECTRUM), UTF_8))) {
            int floor = 10;
            run.param("floor", floor);
            String mass = spectrum.lines()
                    .skip(1)
                    .map(line -> line.split(",", -1))
                    .filter(row -> Integer.parseInt(row[1]) > floor)
                    .max(Comparator.comparingInt(row -> Integer.parseInt(row[1])))
                    .map(row -> row[0])
                    .orElse("none");
            run.output(PEAK).write(mass.getBytes(UTF_8));
            run.commit();
        }
    }
}
