package dev.weir.cli;

import dev.weir.objects.WeirException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * A command's options and operands. Each declaration gives the means to read its value after parsing. This is picocli's
 * programmatic model, because reading annotations would cost every command tens of milliseconds.
 */
final class Syntax {
    final CommandSpec spec = CommandSpec.create();

    /** {@code names} is one spelling, or several with spaces between them. */
    BooleanSupplier flag(String names, String description) {
        OptionSpec option =
                add(OptionSpec.builder(names.split(" ", -1)).type(boolean.class).description(description));
        return () -> Boolean.TRUE.equals(option.getValue());
    }

    Supplier<Optional<String>> option(String names, String label, String description) {
        OptionSpec option = add(valued(names, label, description).type(String.class));
        return () -> Optional.ofNullable(option.getValue());
    }

    /** An option whose value is a whole number of {@code least} or more. */
    Supplier<Optional<Integer>> count(String names, int least, String description) {
        Supplier<Optional<String>> text = option(names, "N", description);
        return () -> text.get().map(number -> {
            if (!number.matches("[0-9]{1,9}") || Integer.parseInt(number) < least) {
                throw WeirException.invalid(names.replace(' ', '/') + " takes a whole number of " + least
                        + " or more, not '" + number + "'");
            }
            return Integer.valueOf(number);
        });
    }

    /** An option that may be repeated. With the arity {@code 1..*}, each takes all the words up to the next option. */
    Supplier<List<String>> options(String names, String label, String arity, String description) {
        return list(add(
                valued(names, label, description).arity(arity).type(List.class).auxiliaryTypes(String.class)));
    }

    Supplier<String> operand(String label, String description) {
        Supplier<Optional<String>> operand = single(label, "1", description);
        return () -> operand.get().orElseThrow();
    }

    Supplier<Optional<String>> optionalOperand(String label, String description) {
        return single(label, "0..1", description);
    }

    /** All the operands that are left. */
    Supplier<List<String>> operands(String label, int least, String description) {
        return list(add(positional(label, least + "..*", "..*", description)
                .type(List.class)
                .auxiliaryTypes(String.class)));
    }

    private Supplier<Optional<String>> single(String label, String arity, String description) {
        ArgSpec operand = add(positional(label, arity, "", description).type(String.class));
        return () -> Optional.ofNullable(operand.getValue());
    }

    private static OptionSpec.Builder valued(String names, String label, String description) {
        return OptionSpec.builder(names.split(" ", -1)).paramLabel(label).description(description);
    }

    private PositionalParamSpec.Builder positional(String label, String arity, String reach, String description) {
        return PositionalParamSpec.builder()
                .index(spec.positionalParameters().size() + reach)
                .arity(arity)
                .required(!arity.startsWith("0"))
                .paramLabel(label)
                .description(description);
    }

    private static Supplier<List<String>> list(ArgSpec argument) {
        return () -> Objects.requireNonNullElse(argument.<List<String>>getValue(), List.of());
    }

    private OptionSpec add(OptionSpec.Builder builder) {
        OptionSpec option = builder.build();
        spec.addOption(option);
        return option;
    }

    private PositionalParamSpec add(PositionalParamSpec.Builder builder) {
        PositionalParamSpec operand = builder.build();
        spec.addPositional(operand);
        return operand;
    }
}
