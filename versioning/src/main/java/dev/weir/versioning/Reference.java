package dev.weir.versioning;

import dev.weir.objects.Name;
import java.util.ArrayList;
import java.util.List;

/**
 * A name, and perhaps a version of it, as people write them: {@code NAME} or {@code NAME@N}.
 *
 * @param version 0 for the version that the name stands for
 */
public record Reference(Name name, int version) {
    private static final int MAX_DIGITS = 9;

    /**
     * What a text can mean, likeliest first. A file may itself be called {@code a@2}, and a step or a workflow may be
     * named without its prefix.
     */
    public static List<Reference> readings(String text) {
        List<Reference> data = new ArrayList<>(List.of(new Reference(Name.of(text), 0)));
        int at = text.lastIndexOf('@');
        String digits = text.substring(at + 1);
        if (at > 0 && digits.length() <= MAX_DIGITS && digits.matches("0*[1-9][0-9]*")) {
            data.add(new Reference(Name.of(text.substring(0, at)), Integer.parseInt(digits)));
        }
        List<Reference> readings = new ArrayList<>(data);
        for (Reference reading : data) {
            readings.add(new Reference(Name.ofProcess(reading.name.toString()), reading.version));
            readings.add(new Reference(Name.ofWorkflow(reading.name.toString()), reading.version));
        }
        return readings;
    }
}
