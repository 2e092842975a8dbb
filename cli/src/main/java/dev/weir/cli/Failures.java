package dev.weir.cli;

import static java.util.Objects.requireNonNull;

import dev.weir.cli.output.Console;
import dev.weir.objects.WeirException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** Puts an exception into one sentence and an exit code. */
final class Failures {
    private Failures() {}

    static int report(Throwable failure, Console console, boolean debug) {
        // A reader such as head has seen enough, which is nobody's mistake.
        if (failure instanceof UncheckedIOException io
                && "Broken pipe".equals(requireNonNull(io.getCause()).getMessage())) {
            return Exit.DONE;
        }
        console.error(describe(failure));
        if (debug) {
            console.trace(failure);
        }
        boolean usage = failure instanceof WeirException weir && weir.problem() == WeirException.Problem.INVALID;
        return usage ? Exit.USAGE : Exit.FAILED;
    }

    static String describe(Throwable failure) {
        return switch (failure) {
            case WeirException _ -> String.valueOf(failure.getMessage());
            case UncheckedIOException _ -> describeIo(requireNonNull(failure.getCause()));
            case OutOfMemoryError _ ->
                "out of memory (" + failure.getMessage() + "). Java may use "
                        + (Runtime.getRuntime().maxMemory() >> 20) + " MiB; WEIR_JAVA_OPTIONS=-XmxSIZE allows more";
            case IllegalStateException _
            when failure.getCause() instanceof OutOfMemoryError inWorker -> describe(inWorker);
            default -> "this is a fault in Weir: " + failure + ". --debug shows where";
        };
    }

    private static String describeIo(Throwable io) {
        return switch (io) {
            case NoSuchFileException missing -> "there is no file " + missing.getFile();
            case AccessDeniedException denied -> denied.getFile() + ": permission denied";
            case FileAlreadyExistsException taken ->
                taken.getFile() + " is in the way; move it, or choose another place";
            default -> String.valueOf(io.getMessage());
        };
    }
}
