@import dev.weir.objects.propagation.Decided
@import dev.weir.objects.propagation.StudyReport
@import dev.weir.reports.Words
@import dev.weir.web.Screens
@import dev.weir.web.Url
@param java.util.List<Screens.Metric> metrics
@template.part.page(title = "Decider", section = "decider", body = @`
  <link rel="stylesheet" href="/webjars/uplot/1.6.30/dist/uPlot.min.css">
  @if(metrics.isEmpty())
    <h1>Decider</h1>
    <p>Every result is exact. To skip reruns that cannot matter, name a metric and its tolerance under <span class="name">decide</span> in weir.yaml.</p>
  @endif
  @for(Screens.Metric screen : metrics)
    <h1>${screen.metric().name()} <span class="quiet">in</span> <a class="name" href="${Url.object(screen.metric().file()).text()}">${screen.metric().file().toString()}</a> @template.part.badge(screen.state())</h1>
    @if(screen.state().equals("deferred"))<div class="controls">@template.part.button("rerun", screen.metric().file().toString(), "Rerun")</div>@endif
    <div class="columns">
      <section><h2>Its value, with its tolerance</h2><div data-series="${screen.series()}"></div></section>
      <section>
        <h2>The latest sequential test</h2>
        @if(screen.test().isEmpty())<p class="quiet">No forecast has been put to the test yet.</p>@else<div data-test="${screen.test()}"></div>@endif
      </section>
    </div>
    !{StudyReport.Metric study = screen.study();}
    @if(study != null && study.sobol() != null)
      <h2>Sobol' indices</h2>
      <div class="scroll"><table>
        <tr><th>Factor</th><th>First order</th><th>Total</th><th>Dark: alone. Light: with interactions</th></tr>
        @for(StudyReport.Index index : study.sobol().indices())
          <tr>
            <td class="name">${index.factor()}</td><td>${Words.interval(index.firstOrder())}</td><td>${Words.interval(index.total())}</td>
            <td class="wide">@template.part.bar(index.firstOrder().value(), index.total().value())</td>
          </tr>
        @endfor
      </table></div>
    @endif
    @if(study != null && study.budget() != null)
      <h2>Uncertainty budget: ${Words.number(study.budget().value(), 6)} ± ${Words.number(study.budget().combined(), 2)}</h2>
      <div class="scroll"><table>
        <tr><th>Factor</th><th class="number">Uncertainty</th><th colspan="2">Share of the variance</th></tr>
        @for(StudyReport.Share share : study.budget().shares())
          <tr>
            <td class="name">${share.factor()}</td><td class="number">${Words.number(share.uncertainty(), 2)}</td><td class="number">${Math.round(100 * share.index())}%</td>
            <td class="wide">@template.part.bar(share.index(), share.index())</td>
          </tr>
        @endfor
      </table></div>
    @endif
    <p class="quiet">${study == null ? screen.problem() : String.join(" ", study.notes())}</p>
    <h2>Decisions</h2>
    <div class="scroll"><table class="stack">
      @for(Decided decision : screen.decisions().items())
        <tr>
          <td>@template.part.badge(Words.of(decision.outcome()))</td>
          <td class="wide">${decision.reason().replaceFirst("^(Deferred|Rerun): ", "")}</td>
          <td class="quiet">#${decision.commit().number()} · ${Words.time(decision.commit().time())}</td>
        </tr>
      @endfor
    </table></div>
    @template.part.pager(screen.decisions())
  @endfor
  <script src="/webjars/uplot/1.6.30/dist/uPlot.iife.min.js"></script>
  <script src="/assets/charts.js"></script>
`)
