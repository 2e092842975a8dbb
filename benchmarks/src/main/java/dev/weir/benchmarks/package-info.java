/** What the benchmarks share: a scratch folder in which programs are run and timed. */
@NullMarked
package dev.weir.benchmarks;

import org.jspecify.annotations.NullMarked;
