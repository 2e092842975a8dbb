@import dev.weir.objects.Entry
@import dev.weir.objects.Run
@import dev.weir.reports.Words
@import dev.weir.web.Screens
@param Screens.RunDetails screen
!{Run run = screen.run(); var execution = run.execution();}
@template.part.page(title = run.job().toString(), section = "objects", body = @`
  <h1><span class="name">${run.job().toString()}</span> @template.part.badge(Words.of(run.outcome()))</h1>
  <dl>
    <dt>Why</dt><dd>${run.reason()}</dd>
    <dt>Process</dt><dd>@template.part.link(run.process())</dd>
    @for(var parameter : run.parameters().entrySet())<dt>Parameter</dt><dd class="name">${parameter.getKey()} = ${parameter.getValue()}</dd>@endfor
    <dt>Started</dt><dd>${Words.time(execution.started())} on ${execution.host()}, and took ${Words.duration(execution.duration())}</dd>
    <dt>Committed</dt><dd>#${run.commit()} by ${screen.commit().author()}</dd>
    <dt>Exit status</dt><dd>${execution.exitStatus()} ${execution.failure()}</dd>
  </dl>
  <h2>Command, code and environment</h2>
  <pre tabindex="0">${screen.definition()}</pre>
  <div class="columns even">
    <section>
      <h2>Inputs</h2>
      <ul class="plain">@for(Entry input : screen.inputs().items())<li>@template.part.link(input)</li>@endfor</ul>
      @template.part.pager(screen.inputs())
    </section>
    <section>
      <h2>Outputs</h2>
      <ul class="plain">@for(Entry output : screen.outputs().items())<li>@template.part.link(output)</li>@endfor</ul>
      @template.part.pager(screen.outputs())
    </section>
  </div>
  <h2>Log</h2>
  @if(screen.log().isEmpty())<p class="quiet">It printed nothing.</p>@else<pre class="tall" tabindex="0">${screen.log()}</pre>@endif
`)
