/** A process's gRPC port, with what every call goes through: access, limits, errors, metrics and the log. */
@NullMarked
package dev.weir.server.rpc;

import org.jspecify.annotations.NullMarked;
