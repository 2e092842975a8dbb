/** Checking a store, and taking out of it what nothing refers to. */
@NullMarked
package dev.weir.metadata.care;

import org.jspecify.annotations.NullMarked;
