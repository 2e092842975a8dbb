@import dev.weir.web.RowScreens
@param RowScreens.Table screen
@template.part.page(title = screen.sheet().version().toString(), section = "objects", body = @`
  <h1>Rows of @template.part.link(screen.sheet().version())</h1>
  <p class="quiet">A row's number leads to where it came from and what it feeds, and a cell to its history.</p>
  <div class="unbounded">@template.part.sheet(screen.sheet())</div>
  @template.part.pager(screen.pager())
`)
