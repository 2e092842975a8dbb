/** Assembles the journal, the targets, the metadata server and the engine behind the public API, in one process. */
@NullMarked
package dev.weir.node;

import org.jspecify.annotations.NullMarked;
