package dev.weir.folder;

import dev.weir.client.Weir;
import java.nio.file.Path;

/** The parts that every operation on a project folder needs. */
record Workspace(Path root, Weir weir, Baselines baselines, FileClock clock) {}
