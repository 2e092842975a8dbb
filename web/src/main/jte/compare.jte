@import dev.weir.objects.Entry
@import dev.weir.reports.diff.Cause
@import dev.weir.reports.diff.Diff
@import dev.weir.reports.Words
@import dev.weir.web.Preview
@import dev.weir.web.Screens
@import dev.weir.web.Url
@param Screens.Differences screen
!{var compared = screen.compared(); Diff diff = compared.diff(); boolean files = !compared.after().isFolder();}
!{Entry before = files ? compared.before().entries().get(0) : null; Entry after = files ? compared.after().entries().get(0) : null;}
@template.part.page(title = "What changed", section = "objects", body = @`
  <h1>@if(files)@template.part.link(before) → @template.part.link(after) @template.part.badge(screen.labels().of(after))@else@template.part.crumbs(compared.after().name())@endif</h1>
  <p>${diff.summary()}</p>
  @if(files && screen.labels().of(after).equals("held"))
    <div class="controls">@template.part.button("approve", after.toString(), "Approve") @template.part.button("reject", after.toString(), "Reject")</div>
  @endif
  @if(files && Preview.isImage(before) && Preview.isImage(after))
    <div class="columns even">
      @for(Entry image : java.util.List.of(before, after))
        <figure><img class="figure" src="${Url.content(image).text()}" alt="${image.toString()}"><figcaption>${image.toString()}</figcaption></figure>
      @endfor
    </div>
  @elseif(diff instanceof Diff.Cells table && !table.rows().isEmpty())
    <div class="scroll"><table class="data">
      <tr><th>Change</th>@for(String column : table.columns())<th>${column}</th>@endfor</tr>
      @for(Diff.Row row : table.rows())
        <tr class="${Words.of(row.mark())}">
          <th>${Words.of(row.mark())}</th>
          @for(int i = 0; i < Math.max(row.cells().size(), table.columns().size()); i++)
            @if(row.old().containsKey(i))<td class="cell"><del>${row.old().get(i)}</del> → <ins>${row.cell(i)}</ins></td>@else<td>${row.cell(i)}</td>@endif
          @endfor
        </tr>
      @endfor
    </table></div>
  @elseif(diff instanceof Diff.Lines text)
    <div class="scroll"><table class="data lines">
      @for(Diff.Line line : text.lines())
        <tr class="${Words.of(line.mark())}">
          <th>${line.before() == 0 ? "+" : "" + line.before()}</th><th>${line.after() == 0 ? "−" : "" + line.after()}</th><td class="wide">${line.text()}</td>
        </tr>
      @endfor
    </table></div>
  @elseif(diff instanceof Diff.Files folder)
    <div class="scroll"><table class="data">
      @for(Diff.File file : folder.files())
        <tr class="${Words.of(file.mark())}">
          <th>${Words.of(file.mark())}</th>
          <td class="wide"><a href="${(file.mark() == Diff.Mark.CHANGED ? Url.compare(file.before(), file.after()) : Url.object(file.after() == null ? file.before() : file.after())).text()}">${file.name().toString()}</a></td>
        </tr>
      @endfor
    </table></div>
  @endif
  @template.part.pager(screen.pager())
  @if(!compared.causes().isEmpty())
    <h2>What explains it</h2>
    <ul>
      @for(Cause cause : screen.causes().items())
        <li>@if(cause.before() != null && cause.after() != null)<a href="${Url.compare(cause.before(), cause.after()).text()}">${cause.sentence()}</a>@else${cause.sentence()}@endif</li>
      @endfor
    </ul>
    @template.part.pager(screen.causes())
  @endif
  @if(!screen.touched().items().isEmpty())
    <h2>${screen.labels().of(after).equals("held") ? "Results that it would touch" : "Results that it touched"}</h2>
    <ul id="touched" class="plain">
      @for(Entry result : screen.touched().items())<li>@template.part.link(result) @template.part.badge(screen.labels().of(result))</li>@endfor
    </ul>
    @template.part.pager(screen.touched())
    <p><a href="${Url.lineage(after).text()}">See the whole lineage</a></p>
  @endif
`)
