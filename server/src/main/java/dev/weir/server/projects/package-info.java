/** A metadata server's projects: where they are kept, who leads them, and the calls that change them. */
@NullMarked
package dev.weir.server.projects;

import org.jspecify.annotations.NullMarked;
