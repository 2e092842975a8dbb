@import dev.weir.client.Event
@import dev.weir.reports.Words
@param Event event
${Words.join(": ", event.note(), event.note().isEmpty() || event.entry().kind() == dev.weir.objects.Kind.SOURCE ? event.commit().message() : "")}
