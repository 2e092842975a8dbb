/**
 * Exports: W3C PROV-JSON, OpenLineage and RO-Crate. Each is written from a {@link dev.weir.interchange.Provenance},
 * which is gathered through the public API and holds only redacted text.
 */
@NullMarked
package dev.weir.interchange;

import org.jspecify.annotations.NullMarked;
