/**
 * A folder of working files beside a store. It remembers which content of each file it last shared with the store, and
 * so can tell which side has moved on. It reaches the store only through the public API.
 */
@NullMarked
package dev.weir.folder;

import org.jspecify.annotations.NullMarked;
