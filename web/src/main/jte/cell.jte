@import dev.weir.reports.Words
@import dev.weir.web.RowScreens
@import dev.weir.web.Url
@param RowScreens.Cell screen
!{var cell = screen.row().cells().get(0);}
@template.part.page(title = cell.column() + " of " + screen.row().label(), section = "objects", body = @`
  <h1><span class="name">${cell.column()}</span> of <span class="name">${screen.row().label()}</span> <span class="quiet">in</span> @template.part.link(screen.version())</h1>
  <div class="note">
    <p>It was first made in version ${cell.firstMade().entry().version()}, and ${cell.values().size() == 1 ? "has not changed since" : "last changed in version " + cell.lastChanged().entry().version()}.</p>
    @for(var skipped : screen.skipped())<p>Version ${skipped.version().entry().version()} was passed over: ${skipped.reason()}</p>@endfor
  </div>
  <div class="controls"><a class="button" href="${Url.row(screen.version(), screen.row().row() + 1).text()}">Trace its row</a></div>
  <div class="scroll"><table id="values" class="stack">
    <tr><th>Value</th><th>Since</th><th>Why</th><th>Author</th><th>Time</th></tr>
    @for(var value : cell.values())
      <tr>
        <td class="name">${value.text().orElse("(absent)")}</td>
        <td>@template.part.link(value.since().entry().named(screen.version().name()))</td>
        <td class="wide">@template.part.event(value.since())</td>
        <td class="quiet">${value.since().commit().author()}</td>
        <td class="quiet">${Words.time(value.since().commit().time())}</td>
      </tr>
    @endfor
  </table></div>
`)
