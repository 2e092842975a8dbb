/** What makes several servers one store: ZooKeeper's part, the journal on the blob store, and shards on other machines. */
@NullMarked
package dev.weir.server.cluster;

import org.jspecify.annotations.NullMarked;
