@import dev.weir.client.Event
@import dev.weir.reports.Words
@param java.util.List<Event> events
<div class="scroll"><table class="stack">
  @for(Event event : events)
    <tr>
      <td>@template.part.link(event.entry())</td>
      <td class="wide">@template.part.event(event)</td>
      <td class="quiet">${event.commit().author()}</td>
      <td class="quiet">${Words.time(event.commit().time())}</td>
    </tr>
  @endfor
</table></div>
