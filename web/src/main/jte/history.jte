@import dev.weir.client.Event
@import dev.weir.web.Paged
@param Paged<Event> page
@template.part.page(title = "All changes", section = "overview", body = @`
  <h1>All changes</h1>
  @template.part.events(page.items())
  @template.part.pager(page)
`)
