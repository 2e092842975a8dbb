/** Who is calling, and whether they may: tokens, the servers' own key, and batch jobs' tickets. */
@NullMarked
package dev.weir.server.access;

import org.jspecify.annotations.NullMarked;
