@import dev.weir.objects.search.Child
@import dev.weir.objects.Entry
@import dev.weir.reports.Words
@import dev.weir.web.Screens
@import dev.weir.web.Url
@param Screens.Listing screen
@template.part.page(title = screen.search().isBlank() ? "Objects" : "Search", section = "objects", body = @`
  <h1>@template.part.crumbs(screen.folder())</h1>
  <form class="controls" action="browse">
    <input type="hidden" name="path" value="${screen.folder().toString()}">
    <label>Search <input type="search" name="q" value="${screen.search()}" size="30"></label>
    <label>As of <input name="at" value="${screen.at()}" placeholder="commit, tag or date" size="16"></label>
    <label><input type="checkbox" name="all" checked="${screen.everyVersion()}"> Search earlier versions</label>
    <button>Show</button>
    @if(!screen.at().isEmpty())
      !{String folder = screen.folder() + "/.";}
      <a href="${Url.compare("./" + folder, "./" + folder).with("a-at", screen.at()).text()}">Compare with now</a>
    @endif
  </form>
  @if(screen.children().items().isEmpty())
    <p>Nothing ${screen.search().isBlank() ? "is stored here" : "matches"}.</p>
  @else
    <div class="scroll listing"><table>
      <tr><th>Name</th><th>Version</th><th>Kind</th><th class="number">Size</th><th>State</th></tr>
      @for(Child child : screen.children().items())
        !{Entry entry = child.entry();}
        @if(entry == null)
          <tr><td colspan="5"><a class="name" href="${Url.folder(child.name()).with("at", screen.at()).text()}">${child.name().fileName()}/</a></td></tr>
        @else
          !{String state = screen.labels().of(entry);}
          <tr>
            <td class="wide"><a class="name" href="${Url.object(state.equals("accepted") ? entry.name() : entry).text()}">${screen.search().isBlank() ? child.name().fileName() : child.name().toString()}</a></td>
            <td>${entry.version()}</td>
            <td>${Words.of(entry.kind())}</td>
            <td class="number">${Words.size(entry.content().size())}</td>
            <td>@template.part.badge(state.equals("accepted") ? "held" : state)</td>
          </tr>
        @endif
      @endfor
    </table></div>
    @template.part.pager(screen.children())
  @endif
`)
