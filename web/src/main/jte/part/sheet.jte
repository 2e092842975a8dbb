@import dev.weir.reports.rows.Sheet
@import dev.weir.web.Url
@param Sheet sheet
@param java.util.List<Integer> lit = java.util.List.of()
!{int next = sheet.lines().isEmpty() ? 0 : sheet.lines().get(0).row();}
<div class="scroll tall" tabindex="0"><table class="data sheet">
  <tr><th>Row</th>@for(String column : sheet.columns())<th>${column}</th>@endfor</tr>
  @for(Sheet.Line line : sheet.lines())
    @if(line.row() > next)<tr><td class="quiet" colspan="${sheet.columns().size() + 1}">⋮</td></tr>@endif
    !{next = line.row() + 1; boolean isLit = java.util.Collections.binarySearch(lit, line.row()) >= 0;}
    <tr class="${isLit ? "lit" : null}">
      <th scope="row"><a href="${Url.row(sheet.version(), line.number()).text()}" aria-label="Trace row ${line.number()}${isLit ? ", which is involved" : ""}">#${line.number()}</a></th>
      @for(int i = 0; i < line.cells().size(); i++)
        !{String text = line.cells().get(i);}
        <td>@if(i < sheet.columns().size())<a href="${Url.cell(sheet.version(), line.number(), sheet.columns().get(i)).text()}" aria-label="${text.isEmpty() ? "Empty cell" : null}">${text}</a>@else${text}@endif</td>
      @endfor
    </tr>
  @endfor
</table></div>
