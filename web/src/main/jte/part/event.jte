@import dev.weir.client.Event
@param Event event
${event.description().isEmpty() ? "stored" : event.description()}
