/** An example of the Java client. */
@NullMarked
package dev.weir.example;

import org.jspecify.annotations.NullMarked;
