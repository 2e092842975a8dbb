@import dev.weir.client.Event
@import dev.weir.objects.Entry
@import dev.weir.reports.Words
@import dev.weir.web.Preview
@import dev.weir.web.Screens
@import dev.weir.web.Url
@param Screens.Subject screen
!{Entry version = screen.version(); Screens.Made made = screen.made();}
!{String state = version == null ? screen.labels().ofName(screen.name()) : screen.labels().of(version);}
@template.part.page(title = screen.name().toString(), section = "objects", body = @`
  <p class="quiet">@template.part.crumbs(screen.name().parent())</p>
  <h1><span class="name">${screen.name().fileName()}@if(version != null)<span class="quiet">${"@" + version.version()}</span>@endif</span> @template.part.badge(state)</h1>
  <div class="note ${state}">@for(String sentence : screen.why())<p>${sentence}</p>@endfor</div>
  <div class="controls">
    @if(state.equals("held"))
      @template.part.button("approve", version.toString(), "Approve")
      @template.part.button("reject", version.toString(), "Reject")
    @elseif(state.equals("stale") || state.equals("deferred") || state.equals("failed"))
      @template.part.button("rerun", screen.name().toString(), "Rerun")
    @endif
    @if(made != null)
      @if(made.before().isPresent())<a class="button" href="${Url.compare(made.before().get(), version).text()}">What changed</a>@endif
      <a class="button" href="${Url.lineage(version).text()}">Lineage</a>
      @if(made.description().run() != null)<a class="button" href="${Url.run(made.description().run()).text()}">Its run</a>@endif
      <a class="button" href="${Url.content(version).text()}">Download</a>
    @endif
  </div>
  @if(!screen.failureLog().isEmpty())<h2>The failed run printed</h2><pre tabindex="0">${screen.failureLog()}</pre>@endif
  @if(made != null)
    <div class="columns">
      <section>
        <h2>Content</h2>
        !{Preview preview = made.preview();}
        @if(preview.image())
          <img class="figure" src="${Url.content(version).text()}" alt="${version.toString()}">
        @elseif(!preview.columns().isEmpty())
          @template.part.sheet(preview.sheet(version))
          <p class="quiet">A row's number leads to where it came from and what it feeds, and a cell to its history.</p>
        @elseif(!preview.text().isEmpty())
          <pre class="tall" tabindex="0">${preview.text()}</pre>
        @else
          <p class="quiet">${version.content().size() == 0 ? "It is empty." : "It is not text."}</p>
        @endif
        @if(!preview.whole())<p class="quiet">This is only its start.@if(!preview.columns().isEmpty()) <a href="${Url.table(version).text()}">All rows</a>@endif</p>@endif
        <h2>Attributes</h2>
        <dl>
          @for(var attribute : made.description().attributes().values().entrySet())<dt>${attribute.getKey()}</dt><dd>${attribute.getValue().text()}</dd>@endfor
          <dt>Kind</dt><dd>${Words.of(version.kind())}</dd>
          <dt>Size</dt><dd>${Words.size(version.content().size())}</dd>
          <dt>SHA-256</dt><dd class="name">${version.content().digest().toString()}</dd>
        </dl>
      </section>
      <section>
        <h2>History</h2>
        <form action="compare" class="controls">
          <label>Compare <input name="a" value="${made.before().orElse(version).toString()}" size="14"></label>
          <label>with <input name="b" value="${version.toString()}" size="14"></label>
          <button>Go</button>
        </form>
        <ol class="timeline">
          @for(Event event : made.history().items())
            <li aria-current="${event.entry().id().equals(version.id()) && event.type() == Event.Type.ADDED ? "true" : null}">
              <a href="${Url.object(screen.name() + "@" + event.entry().version()).text()}">Version ${event.entry().version()}</a>
              <span class="quiet">#${event.commit().number()} · ${Words.time(event.commit().time())} · ${event.commit().author()}</span>
              <div>@template.part.event(event)</div>
            </li>
          @endfor
        </ol>
        @template.part.pager(made.history())
      </section>
    </div>
  @endif
`)
