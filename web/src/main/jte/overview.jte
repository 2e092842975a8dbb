@import dev.weir.client.State
@import dev.weir.client.Status
@import dev.weir.objects.JobId
@import dev.weir.reports.Words
@import dev.weir.web.Screens
@import dev.weir.web.Url
@param Screens.Overview screen
@template.part.page(title = screen.project(), section = "overview", body = @`
  <h1>${screen.project()}</h1>
  <div id="live">
    <ul class="counts">
      @for(var count : screen.counts().entrySet())
        <li class="${Words.of(count.getKey())}"><b>${count.getValue()}</b> ${Words.of(count.getKey())}</li>
      @endfor
    </ul>
    @if(!screen.savings().isEmpty())<p class="quiet">${screen.savings()}</p>@endif
    @if(!screen.problem().isEmpty())<p class="note bad" role="alert">${screen.problem()}</p>@endif
    @if(screen.busy() || !screen.running().isEmpty())
      <p class="note running" role="status">Running@for(JobId job : screen.running()) <span class="name">${job.toString()}</span>@endfor…</p>
    @endif
    <h2>Needs attention</h2>
    @if(screen.attention().items().isEmpty())
      <p id="all-current">${screen.counts().isEmpty() ? "Nothing is stored yet. The command weir put stores data." : "Everything is current."}</p>
    @else
      <div class="scroll"><table class="stack">
        @for(Status object : screen.attention().items())
          <tr>
            <td>@template.part.badge(Words.of(object.state()))</td>
            <td><a class="name" href="${Url.object(object.name()).text()}">${object.name().toString()}</a></td>
            <td class="wide">${object.reason().replaceFirst("^Deferred: ", "")}</td>
            <td>
              @if(object.state() == State.HELD)
                <a class="button" href="${Url.object(object.name()).text()}">Review</a>
              @elseif(object.state() == State.STALE || object.state() == State.DEFERRED || object.state() == State.FAILED)
                @template.part.button("rerun", object.name().toString(), "Rerun")
              @endif
            </td>
          </tr>
        @endfor
      </table></div>
      @template.part.pager(screen.attention())
    @endif
    <h2>Recent changes</h2>
    @template.part.events(screen.recent())
    <p><a href="history">All changes</a></p>
  </div>
  <script src="/assets/live.js"></script>
`)
