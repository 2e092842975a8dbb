/** {@code weir serve}: assembles a whole server, a metadata server or a target in this process. */
@NullMarked
package dev.weir.server;

import org.jspecify.annotations.NullMarked;
