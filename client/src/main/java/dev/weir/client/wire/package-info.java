/**
 * Java interfaces as gRPC services. A method is the call of the same name in a {@code .proto} file, and a record is the
 * message with the same fields, so neither end has code for each call.
 */
@NullMarked
package dev.weir.client.wire;

import org.jspecify.annotations.NullMarked;
