/** A target's work: taking and giving content, and keeping shards. */
@NullMarked
package dev.weir.server.storage;

import org.jspecify.annotations.NullMarked;
