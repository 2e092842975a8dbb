package dev.weir.decider.factors;

/** How factors are named in policies, records and sentences. A parameter goes by its own name. */
public final class FactorName {
    private FactorName() {}

    /** A table's column, as {@code co2.csv:Mean}, or the number at a JSON pointer, as {@code model.json:/rate}. */
    public static String of(String file, String columnOrPointer) {
        return file + ":" + columnOrPointer;
    }

    static String ofNewRows(String file) {
        return "the rows of " + file;
    }
}
