/**
 * What makes a new version of each kind of object, and how people refer to versions and to moments. Nothing here reads
 * a disk: a draft sees the project through a namespace, and yields changes.
 */
@NullMarked
package dev.weir.versioning;

import org.jspecify.annotations.NullMarked;
