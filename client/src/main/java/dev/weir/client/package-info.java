/**
 * The public API. {@link dev.weir.client.Weir} opens a store; the command line and every other interface use nothing
 * else. The values that it passes are in {@code dev.weir.objects}.
 */
@NullMarked
package dev.weir.client;

import org.jspecify.annotations.NullMarked;
