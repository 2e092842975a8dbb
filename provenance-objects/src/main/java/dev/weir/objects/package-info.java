/**
 * The immutable model: names, content, versions, runs and the commits that record them. Every other module speaks in
 * these values.
 */
@NullMarked
package dev.weir.objects;

import org.jspecify.annotations.NullMarked;
