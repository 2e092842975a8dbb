/** What changed between two versions: by cell, by line or by file, and which upstream changes explain it. */
@NullMarked
package dev.weir.reports.diff;

import org.jspecify.annotations.NullMarked;
