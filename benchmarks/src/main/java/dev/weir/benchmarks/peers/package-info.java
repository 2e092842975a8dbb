/** Times Weir and its peers as whole processes, taking turns on the same inputs, and checks what each one made. */
@NullMarked
package dev.weir.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
