/** The {@code Weir} API for a project on a server. None of it is loaded for a store in a folder, but the provider. */
@NullMarked
package dev.weir.client.remote;

import org.jspecify.annotations.NullMarked;
