package dev.weir.objects.propagation;

import dev.weir.objects.Content;
import dev.weir.objects.Name;
import java.util.List;
import java.util.Map;

/**
 * A project as it might have been.
 *
 * @param commit what it starts from
 * @param files other contents for data, code or workflow files, each either stored or in the parcel
 * @param parameters other values, for every step that has a parameter of that name
 * @param results the outputs or steps of interest; none for all that the changes reach
 * @param parallelism as a {@link Request} has it
 */
public record Supposition(
        long commit,
        Map<Name, Content> files,
        Parcel parcel,
        Map<String, String> parameters,
        List<Name> results,
        int parallelism) {}
