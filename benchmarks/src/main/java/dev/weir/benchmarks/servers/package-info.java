/** Running servers beside PostgreSQL and MinIO. */
@NullMarked
package dev.weir.benchmarks.servers;

import org.jspecify.annotations.NullMarked;
