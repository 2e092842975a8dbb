/** What the command line and the web both say of a store, worked out once, through the public API alone. */
@NullMarked
package dev.weir.reports;

import org.jspecify.annotations.NullMarked;
