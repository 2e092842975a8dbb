/**
 * Measures the propagation decider on streams of updates whose true effects are known: how many needless reruns it
 * avoids, how many needed ones it misses, and what each part of the method adds.
 */
@NullMarked
package dev.weir.benchmarks.decider;

import org.jspecify.annotations.NullMarked;
