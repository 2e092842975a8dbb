/** What callers ask of propagation and what they hear back. These values are never stored. */
@NullMarked
package dev.weir.objects.propagation;

import org.jspecify.annotations.NullMarked;
