@import dev.weir.reports.rows.TraceWords
@import dev.weir.web.RowScreens
@param RowScreens.Stop stop
@param String relation = ""
<li data-table="${stop.lit().version().name().toString()}" aria-current="${stop.hops().isEmpty() ? "true" : null}">
  <h2>@template.part.link(stop.lit().version()) <span class="quiet">${stop.hops().isEmpty() ? "this row" : TraceWords.extent(stop.lit())}</span></h2>
  @for(var hop : stop.hops())
    <p class="quiet">@template.part.badge(hop.certainty().word()) ${relation} <span class="name">${hop.from().version().toString()}</span> by step <span class="name">${hop.step()}</span>${hop.note().isEmpty() ? "" : ": " + hop.note()}</p>
  @endfor
  @if(!stop.sheet().lines().isEmpty())@template.part.sheet(sheet = stop.sheet(), lit = stop.lit().rows())@endif
  @if(stop.cut())<p class="quiet">These are only the first; <span class="name">weir trace</span> lists them all.</p>@endif
</li>
