/**
 * Object-storage targets: packs of content on a blob store, and each object's extended attributes. A target is handed
 * commits in order and never reads the journal, so it can be made again from the commits and the packs.
 */
@NullMarked
package dev.weir.osd;

import org.jspecify.annotations.NullMarked;
