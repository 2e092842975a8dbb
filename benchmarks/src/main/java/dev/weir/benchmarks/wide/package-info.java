/** Commands, client calls and pages on projects of several shapes, each at two sizes, in a folder and on a server. */
@NullMarked
package dev.weir.benchmarks.wide;

import org.jspecify.annotations.NullMarked;
