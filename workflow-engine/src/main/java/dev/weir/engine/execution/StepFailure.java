package dev.weir.engine.execution;

/** A reason why a task's outputs do not count, which is the step's doing and not Weir's. */
final class StepFailure extends Exception {
    StepFailure(String reason) {
        super(reason, null, false, false);
    }
}
