/** How results look: text for people on standard output, JSON for programs, and progress on standard error. */
@NullMarked
package dev.weir.cli.output;

import org.jspecify.annotations.NullMarked;
