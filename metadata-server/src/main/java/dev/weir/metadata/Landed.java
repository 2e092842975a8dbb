package dev.weir.metadata;

import dev.weir.objects.Change;
import java.util.List;

/**
 * What came of a submission.
 *
 * @param position its commit or, if it changed nothing, the one that it was drafted on
 */
public record Landed(long position, List<Change> changes) {}
