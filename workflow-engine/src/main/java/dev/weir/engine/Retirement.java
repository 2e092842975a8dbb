package dev.weir.engine;

import dev.weir.objects.JobId;
import dev.weir.objects.Name;
import java.util.List;

/**
 * A job that no workflow has any longer.
 *
 * @param withdrawn its files that no other job takes over
 */
record Retirement(JobId job, List<Name> withdrawn) {}
