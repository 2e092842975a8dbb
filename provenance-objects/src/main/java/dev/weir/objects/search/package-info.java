/** Questions about many objects at once, and the pages in which they are answered. */
@NullMarked
package dev.weir.objects.search;

import org.jspecify.annotations.NullMarked;
