package dev.weir.folder;

import dev.weir.content.FileStamp;
import dev.weir.objects.Content;
import org.jspecify.annotations.Nullable;

/**
 * The content that a file and the store last agreed on.
 *
 * @param stamp how the file looked then; null if it was too fresh for its stamp to vouch for it
 */
record Baseline(Content content, @Nullable FileStamp stamp) {}
