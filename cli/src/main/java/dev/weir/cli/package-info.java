/**
 * The {@code weir} command. A command reads its arguments, calls the public API or the project folder, and hands the
 * result to {@code dev.weir.cli.output}. Only the command that was asked for is ever built.
 */
@NullMarked
package dev.weir.cli;

import org.jspecify.annotations.NullMarked;
