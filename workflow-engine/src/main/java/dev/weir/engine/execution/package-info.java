/**
 * Runs commands. An executor fetches a task's inputs into a scratch folder, runs it there and stores its outputs, so the
 * engine handles only names and digests.
 */
@NullMarked
package dev.weir.engine.execution;

import org.jspecify.annotations.NullMarked;
