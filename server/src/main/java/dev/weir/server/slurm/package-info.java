/** Steps as Slurm jobs. A job fetches its own inputs and uploads its own outputs, so no file system needs to be shared. */
@NullMarked
package dev.weir.server.slurm;

import org.jspecify.annotations.NullMarked;
