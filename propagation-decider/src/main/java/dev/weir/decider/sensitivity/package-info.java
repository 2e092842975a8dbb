/**
 * Which inputs a result's variance comes from: Sobol' indices through {@link dev.weir.decider.sensitivity.Design}, and
 * the uncertainty budget through {@link dev.weir.decider.sensitivity.LocalDesign}. The caller does the runs.
 */
@NullMarked
package dev.weir.decider.sensitivity;

import org.jspecify.annotations.NullMarked;
