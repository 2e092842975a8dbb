/** Whether looking at one object costs more in a store that has many. */
@NullMarked
package dev.weir.benchmarks.scale;

import org.jspecify.annotations.NullMarked;
