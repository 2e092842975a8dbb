@import dev.weir.web.Paged
@param Paged<?> page
@if(!page.previous().isEmpty() || !page.next().isEmpty())
  <nav class="pager" aria-label="Pages">
    @if(!page.previous().isEmpty())<a rel="prev" href="${page.previous()}">← Previous</a>@endif
    @if(!page.next().isEmpty())<a rel="next" href="${page.next()}">Next →</a>@endif
  </nav>
@endif
