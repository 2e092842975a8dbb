/** Reads workflow files into steps, and orders the steps of all of a project's workflows into one plan. */
@NullMarked
package dev.weir.engine.definition;

import org.jspecify.annotations.NullMarked;
