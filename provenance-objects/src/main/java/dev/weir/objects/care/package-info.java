/** What checking and cleaning a store report. */
@NullMarked
package dev.weir.objects.care;

import org.jspecify.annotations.NullMarked;
