package dev.weir.decider.sensitivity;

import java.util.List;

/** Inputs that are given one index together. */
public record Group(String name, List<String> inputs) {
    public Group {
        inputs = List.copyOf(inputs);
        if (inputs.isEmpty()) {
            throw new IllegalArgumentException("the group " + name + " has no inputs");
        }
    }
}
