@import dev.weir.web.RowScreens
@param RowScreens.Journey screen
!{var version = screen.own().lit().version();}
@template.part.page(title = "Row " + screen.number() + " of " + version, section = "objects", body = @`
  <h1>Row ${screen.number()} of @template.part.link(version)</h1>
  <div class="note">
    <p>${screen.before().isEmpty() && screen.after().isEmpty() ? "No step made this table, and none reads it." : screen.verdict()}</p>
    @if(!screen.polynomial().isEmpty())<p id="polynomial" class="name">${screen.polynomial()}</p>@endif
  </div>
  <ol class="timeline journey">
    @for(RowScreens.Stop stop : screen.before())@template.part.stop(stop, "into")@endfor
    @template.part.stop(screen.own())
    @for(RowScreens.Stop stop : screen.after())@template.part.stop(stop, "from")@endfor
  </ol>
  @if(screen.leftOut() > 0)<p class="quiet">The ${screen.leftOut()} files that lie furthest away are left out; <span class="name">weir trace</span> lists them all.</p>@endif
`)
