/** The browser UI and the JSON HTTP API: one server on the loopback address, over the public API. */
@NullMarked
package dev.weir.web;

import org.jspecify.annotations.NullMarked;
